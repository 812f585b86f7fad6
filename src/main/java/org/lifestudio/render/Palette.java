package org.lifestudio.render;

import java.util.List;

/**
 * The colours of a board, as opaque ARGB.
 *
 * @param surround what lies outside a finite grid
 * @param old where colour by age ends; it starts at {@code alive}
 * @param born marks cells about to be born, and {@code dying} those about to die
 * @param deaths the line of deaths in the chart, where births have the colour {@code born}
 * @param glow how much light live cells shed around them, from 0 to 1
 * @param cycles one colour for each light cycle; none in most themes
 */
public record Palette(
        int surround,
        int board,
        int gridLine,
        int border,
        int alive,
        int newborn,
        int old,
        int trail,
        int accent,
        int born,
        int dying,
        int deaths,
        double glow,
        List<Integer> cycles) {

    /** The colour that lies that far, from 0 to 1, on the way between two others. */
    public static int blend(int from, int to, double amount) {
        int weight = (int) Math.round(amount * 256);
        int redBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight >>> 8;
        int green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight >>> 8;
        return 0xFF000000 | redBlue & 0xFF00FF | green & 0xFF00;
    }
}
