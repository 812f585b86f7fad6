package org.lifestudio.core.rule.block;

/**
 * The letters for the arrangements of two, three or four of a hexagon's six neighbours. They are chemistry's ortho, meta
 * and para: two neighbours touch (o), have a gap between them (m) or lie opposite (p). Three are in a row (o), a pair and
 * a single (m) or all apart (p). Four take the letter of their two gaps.
 */
final class HexagonLetters {
    /** The places in a block of the six neighbours, clockwise from the north. */
    private static final int[] CLOCKWISE = {1, 5, 8, 7, 3, 0};

    private static final int ALL_SIX = 0b111111;

    private HexagonLetters() {}

    /** Returns the letter of a block's ring, or 0 if its count has only one arrangement. */
    static char letter(int block) {
        int circle = 0;
        for (int place : CLOCKWISE) {
            circle = 2 * circle + (block >> place & 1);
        }
        return switch (Integer.bitCount(circle)) {
            case 2 -> letterOfTwo(circle);
            case 3 -> "pmo".charAt(pairs(circle, 1));
            case 4 -> letterOfTwo(circle ^ ALL_SIX);
            default -> 0;
        };
    }

    private static char letterOfTwo(int circle) {
        return pairs(circle, 1) > 0 ? 'o' : pairs(circle, 2) > 0 ? 'm' : 'p';
    }

    /** Counts the live neighbours that have another one that many steps further round. */
    private static int pairs(int circle, int steps) {
        return Integer.bitCount(circle & ((circle << steps) | (circle >> (CLOCKWISE.length - steps))));
    }
}
