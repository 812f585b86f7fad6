package org.lifestudio.render;

/** How to draw a scene. Ages and trails need at least a pixel to a cell. */
public record Look(Palette palette, boolean gridLines, boolean ages, boolean trails) {
    public static Look plain(Palette palette) {
        return new Look(palette, true, false, false);
    }
}
