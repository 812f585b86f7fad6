package org.lifestudio.engine.tiles;

import static org.lifestudio.engine.kernel.Kernel.WIDTH;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifestudio.core.cells.Pattern;

/** The tiles that exist, each linked to its neighbours. */
final class TileMap {
    private record Place(long x, long y) {
        @Override
        public int hashCode() {
            return (int) ((x * 0x9E37_79B9_7F4A_7C15L + y) * 0xC2B2_AE3D_27D4_EB4FL >>> 32);
        }

        @Override
        public boolean equals(Object object) {
            return object instanceof Place other && x == other.x && y == other.y;
        }
    }

    private final Map<Place, Tile> places = new HashMap<>();
    private final List<Tile> tiles = new ArrayList<>();
    private final List<Tile> overTheEdge = new ArrayList<>();

    Collection<Tile> all() {
        return tiles;
    }

    int size() {
        return tiles.size();
    }

    /** The tiles that are not wholly on the plane. */
    List<Tile> overTheEdge() {
        return overTheEdge;
    }

    /** The tile with that top-left cell, made if need be. */
    Tile at(long x, long y) {
        Tile tile = places.get(new Place(x, y));
        return tile != null ? tile : create(x, y);
    }

    Tile neighbour(Tile tile, int side) {
        Tile neighbour = tile.around[side];
        return neighbour != Tile.NONE ? neighbour : create(across(tile, side), down(tile, side));
    }

    /** Removes the tiles that are blank and at rest, except those that a snapshot has yet to see blank. */
    void sweep() {
        tiles.removeIf(tile -> {
            boolean idle = tile.dueRows == 0 && tile.changedRows == 0;
            boolean unused = idle && !tile.shown && tile.isBlank(0) && !tile.phasesDiffer();
            if (unused) {
                unlink(tile);
            }
            return unused;
        });
    }

    private Tile create(long x, long y) {
        Tile tile = new Tile(x, y);
        places.put(new Place(x, y), tile);
        tiles.add(tile);
        for (int side = 0; side < 9; side++) {
            Tile neighbour = places.getOrDefault(new Place(across(tile, side), down(tile, side)), Tile.NONE);
            tile.around[side] = neighbour;
            if (neighbour != Tile.NONE) {
                neighbour.around[8 - side] = tile;
            }
        }
        if (!Pattern.PLANE.contains(tile.box())) {
            overTheEdge.add(tile);
        }
        return tile;
    }

    private void unlink(Tile tile) {
        places.remove(new Place(tile.x, tile.y));
        overTheEdge.remove(tile);
        for (int side = 0; side < 9; side++) {
            if (tile.around[side] != Tile.NONE) {
                tile.around[side].around[8 - side] = Tile.NONE;
            }
        }
    }

    private static long across(Tile tile, int side) {
        return tile.x + (side % 3 - 1L) * WIDTH;
    }

    private static long down(Tile tile, int side) {
        return tile.y + (side / 3 - 1L) * Tile.HEIGHT;
    }
}
