package org.lifestudio.simulation.history;

import org.lifestudio.core.cells.Box;

/** The cells that a window needs, in blocks of {@code 2^level} cells a side. */
public record ViewArea(Box box, int level) {}
