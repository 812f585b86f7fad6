package org.lifestudio.render;

/** How to draw a board. Ages and trails need at least a pixel to a cell. */
public record DrawOptions(Palette palette, boolean gridLines, boolean ages, boolean trails) {
    public static DrawOptions plain(Palette palette) {
        return new DrawOptions(palette, true, false, false);
    }
}
