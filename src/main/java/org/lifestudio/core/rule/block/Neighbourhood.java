package org.lifestudio.core.rule.block;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Which of the eight cells around a cell are its neighbours. For a long-range rule it only says whether cells are drawn
 * as squares or hexagons.
 */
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

    public static Neighbourhood withSuffix(String suffix) {
        return Arrays.stream(values())
                .filter(each -> each.suffix.equalsIgnoreCase(suffix))
                .findFirst()
                .orElseThrow();
    }

    public String suffix() {
        return suffix;
    }

    /** Returns the neighbours as a mask of {@link BlockBits}. */
    public int ring() {
        return ring;
    }

    public int size() {
        return Integer.bitCount(ring);
    }

    /** Returns how many neighbours are alive in a block. */
    public int count(int block) {
        return Integer.bitCount(block & ring);
    }

    /** Returns every ring of this neighbourhood with the given number of live neighbours. */
    public int[] rings(int count) {
        return IntStream.of(Hensel.rings(count))
                .filter(each -> (each & ~ring) == 0)
                .toArray();
    }

    /** Returns the letter that says how a block's neighbours are arranged, or 0 if their count has no letters. */
    public char letter(int block) {
        return switch (this) {
            case MOORE -> Hensel.letter(block);
            case HEXAGONAL -> HexagonLetters.letter(block);
            case VON_NEUMANN -> 0;
        };
    }

    /** Returns one ring for each letter of a neighbour count, in the order of the letters. */
    public List<Integer> arrangements(int count) {
        Map<Character, Integer> byLetter = new TreeMap<>();
        for (int each : rings(count)) {
            byLetter.putIfAbsent(letter(each), this == MOORE ? Hensel.representative(each) : each);
        }
        return List.copyOf(byLetter.values());
    }

    /** Whether two blocks have the same centre, the same count and the same letter. */
    public boolean areAlike(int one, int other) {
        return ((one ^ other) & BlockBits.CENTRE) == 0 && count(one) == count(other) && letter(one) == letter(other);
    }
}
