package org.lifestudio.engine.tiles;

import static org.lifestudio.engine.kernel.Kernel.WIDTH;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;

/** Keeps a pattern in step with the tiles, by painting those that have changed over the snapshot before. */
final class TileSnapshots {
    private final TreeCentre centre;
    private final long[] rows = new long[Leaf.SIDE];
    private Pattern last = Pattern.EMPTY;
    private int lastPhase;

    TileSnapshots(TreeCentre centre) {
        this.centre = centre;
    }

    /** Takes the pattern, which the tiles have just been made to match, as the last snapshot. */
    void accept(Pattern pattern) {
        last = pattern;
    }

    Pattern take(Collection<Tile> tiles, int phase) {
        List<Tile> changed = new ArrayList<>();
        int level = centre.levelFor(last);
        for (Tile tile : tiles) {
            if (tile.stale || tile.blinks && phase != lastPhase) {
                boolean wasShown = tile.shown;
                tile.shown = !tile.isBlank(phase);
                tile.blinks = tile.phasesDiffer();
                tile.stale = false;
                if (wasShown || tile.shown) {
                    changed.add(tile);
                    level = Math.max(level, centre.levelFor(tile.box()));
                }
            }
        }
        lastPhase = phase;
        long half = 1L << level - 1;
        last = centre.place(painted(centre.cut(last, level), centre.x() - half, centre.y() - half, changed));
        return last;
    }

    /** Whether the tile has a live cell beyond the plane. */
    boolean overflows(Tile tile, int phase) {
        long[] cells = new long[Leaf.SIDE];
        tile.paint(phase, cells, tile.x);
        Leaf leaf = Leaf.of(cells);
        if (leaf.isEmpty()) {
            return false;
        }
        Box bounds = leaf.bounds().moved(tile.x, tile.y);
        return !Pattern.PLANE.contains(bounds);
    }

    private Node painted(Node old, long left, long top, List<Tile> tiles) {
        if (tiles.isEmpty()) {
            return old;
        }
        if (old instanceof Branch branch) {
            long half = old.side() / 2;
            List<List<Tile>> parts = byQuadrant(tiles, left + half, top + half);
            Node[] children = new Node[4];
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                long x = left + (quadrant & 1) * half;
                long y = top + (quadrant >> 1) * half;
                children[quadrant] = painted(branch.child(quadrant), x, y, parts.get(quadrant));
            }
            return branch.with(children[0], children[1], children[2], children[3]);
        }
        Leaf leaf = (Leaf) old;
        leaf.copyTo(rows, 0);
        for (Tile tile : tiles) {
            tile.paint(lastPhase, rows, left);
        }
        return leaf.matches(rows, 0) ? leaf : Leaf.of(rows.clone());
    }

    /** A tile may lie in two quadrants side by side, but never in two above each other. */
    private static List<List<Tile>> byQuadrant(List<Tile> tiles, long centreX, long centreY) {
        List<List<Tile>> parts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Tile tile : tiles) {
            int west = tile.y < centreY ? 0 : 2;
            if (tile.x < centreX) {
                parts.get(west).add(tile);
            }
            if (tile.x + WIDTH > centreX) {
                parts.get(west + 1).add(tile);
            }
        }
        return parts;
    }
}
