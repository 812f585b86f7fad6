package org.lifestudio.core.rule;

import java.util.Arrays;

/** Which of the eight cells around a cell are its neighbours. At a longer range it only says how to draw the board. */
public enum Neighbourhood {
    MOORE("", 0b111_101_111),
    /** A square grid stands for hexagons when the north-east and south-west corners are left out. */
    HEXAGONAL("H", 0b110_101_011),
    VON_NEUMANN("V", 0b010_101_010);

    private final String suffix;
    private final int ring;

    Neighbourhood(String suffix, int ring) {
        this.suffix = suffix;
        this.ring = ring;
    }

    static Neighbourhood withSuffix(String suffix) {
        return Arrays.stream(values())
                .filter(each -> each.suffix.equalsIgnoreCase(suffix))
                .findFirst()
                .orElseThrow();
    }

    String suffix() {
        return suffix;
    }

    /** The neighbours, as bits of a block. */
    public int ring() {
        return ring;
    }

    public int size() {
        return Integer.bitCount(ring);
    }

    /** How many neighbours are alive in a block. */
    public int count(int block) {
        return Integer.bitCount(block & ring);
    }
}
