package org.lifestudio.core;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.BlockBits;

/** Applies a two-state rule to a plain set of cells, a cell at a time. The fast engines are checked against it. */
public final class NaiveLife {
    private NaiveLife() {}

    public static World after(int generations, World world) {
        Set<Cell> cells = new HashSet<>(world.pattern().cells());
        for (int i = 0; i < generations; i++) {
            cells = step(cells, (BinaryRule) world.rule(), world.topology());
        }
        return world.with(Cells.of(Pattern.of(cells))).at(world.generation().add(BigInteger.valueOf(generations)));
    }

    private static Set<Cell> step(Set<Cell> cells, BinaryRule rule, Topology topology) {
        Set<Cell> nearLife = new HashSet<>();
        for (Cell cell : cells) {
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    topology.resolve(cell.x() + dx, cell.y() + dy).ifPresent(nearLife::add);
                }
            }
        }
        Set<Cell> next = new HashSet<>();
        for (Cell cell : nearLife) {
            if (rule.lives(blockAround(cell, cells, topology))) {
                next.add(cell);
            }
        }
        return next;
    }

    private static int blockAround(Cell centre, Set<Cell> cells, Topology topology) {
        int block = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                Optional<Cell> cell = topology.resolve(centre.x() + dx, centre.y() + dy);
                if (cell.isPresent() && cells.contains(cell.get())) {
                    block |= BlockBits.bit(dx, dy);
                }
            }
        }
        return block;
    }
}
