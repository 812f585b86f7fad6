package org.lifestudio.engine.layers;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.Strip;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;

/** Finds the rows of tiles that a pass must compute: those within its reach of a change, across the edges too. */
final class DueTiles {
    private final LayerMap map;
    private final Topology topology;
    private final int reach;
    private final List<LayerTile> due = new ArrayList<>();
    private boolean wholeBorder;

    private DueTiles(LayerMap map, Topology topology, int reach) {
        this.map = map;
        this.topology = topology;
        this.reach = reach;
    }

    static List<LayerTile> near(List<LayerTile> changed, LayerMap map, Topology topology, int reach) {
        DueTiles tiles = new DueTiles(map, topology, reach);
        try {
            changed.stream().filter(tile -> tile.changedRows != 0).forEach(tile -> tiles.addAround(tile.changes()));
        } catch (LifeException limit) {
            tiles.due.forEach(tile -> tile.dueRows = 0);
            throw limit;
        }
        return tiles.due;
    }

    private void addAround(Box changes) {
        Box area = changes.grown(reach);
        Box board = topology.box();
        add(area);
        if (board.contains(area)) {
            return;
        }
        if (topology instanceof Topology.Plane) {
            throw Pattern.beyondReach();
        }
        if (topology.joinsEdges() && topology.isUntwisted()) {
            addCopies(area, board);
        } else if (topology.joinsEdges() && !wholeBorder) {
            wholeBorder = true;
            add(new Box(board.x(), board.y(), board.width(), reach));
            add(new Box(board.x(), board.bottom() - reach, board.width(), reach));
            add(new Box(board.x(), board.y(), reach, board.height()));
            add(new Box(board.right() - reach, board.y(), reach, board.height()));
        }
    }

    /** Where the board tiles the plane, the part of an area beyond one edge lies inside the opposite one. */
    private void addCopies(Box area, Box board) {
        long width = topology instanceof Strip strip ? strip.width() : board.width();
        long height = topology instanceof Strip strip ? strip.height() : board.height();
        for (int copy = 0; copy < 9; copy++) {
            add(area.moved((copy % 3 - 1) * width, (copy / 3 - 1) * height));
        }
    }

    private void add(Box area) {
        area.intersection(topology.box()).ifPresent(part -> {
            for (long y = part.y() & -Leaf.SIDE; y < part.bottom(); y += Leaf.SIDE) {
                for (long x = part.x() & -Leaf.SIDE; x < part.right(); x += Leaf.SIDE) {
                    LayerTile tile = map.tileAt(x, y);
                    if (tile.dueRows == 0) {
                        due.add(tile);
                        tile.dueColumns = 0;
                    }
                    tile.dueColumns |= LayerTile.bits(part.x() - x, part.right() - x);
                    tile.dueRows |= LayerTile.bits(part.y() - y, part.bottom() - y);
                }
            }
        });
    }
}
