package org.lifestudio.core;

import java.util.Optional;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/** Where cells can be: the infinite plane, a finite grid, or a strip, which is finite one way. */
public sealed interface Topology permits Topology.Plane, Grid, Strip {
    Topology PLANE = new Plane();

    /** Every place that can hold a cell. */
    Box box();

    /** The cell that stands at a place; none beyond a dead edge. Across a twisted edge it must be at most one step out. */
    Optional<Cell> resolve(long x, long y);

    /** Whether every edge is dead or simply wraps, so that a cell can see far across it. */
    boolean isUntwisted();

    /** Whether a cell that leaves by one edge comes back by another. */
    boolean joinsEdges();

    record Plane() implements Topology {
        @Override
        public boolean joinsEdges() {
            return false;
        }

        @Override
        public boolean isUntwisted() {
            return true;
        }

        @Override
        public Box box() {
            return Pattern.PLANE;
        }

        @Override
        public Optional<Cell> resolve(long x, long y) {
            return Optional.of(new Cell(x, y));
        }
    }
}
