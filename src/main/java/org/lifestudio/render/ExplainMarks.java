package org.lifestudio.render;

import java.util.IdentityHashMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.rule.Rule;

/** Draws each cell's neighbour count, with a ring on those about to be born and a cross on those about to die. */
public final class ExplainMarks {
    /** Pixels to a cell. */
    public static final double COUNTS_FROM = 11;

    private static final double MARKS_FROM = 7;

    /** The cells in and around each cell of a box, as {@link Rule} numbers them. */
    public interface Neighbourhoods {
        int at(long x, long y);
    }

    private final IdentityHashMap<Glyph, float[]> coverages = new IdentityHashMap<>();
    private int side;

    /** The function is asked only if the cells are large enough to mark, so its box is never vast. */
    public void paint(World world, Function<Box, Neighbourhoods> inBox, Viewport view, Palette palette, int[] pixels) {
        Box box = view.visible().intersection(world.topology().box()).orElse(null);
        if (box == null || view.scale() < MARKS_FROM) {
            return;
        }
        // A cell's first row and column of pixels are the gap before it.
        if (side != (int) view.scale() - 1) {
            side = (int) view.scale() - 1;
            coverages.clear();
        }
        Neighbourhoods neighbourhoods = inBox.apply(box);
        for (long y = box.y(); y < box.bottom(); y++) {
            for (long x = box.x(); x < box.right(); x++) {
                int left = (int) view.left(x) + 1;
                int top = (int) view.top(y) + 1;
                mark(
                        world.rule(),
                        neighbourhoods.at(x, y),
                        view.scale() >= COUNTS_FROM,
                        palette,
                        (glyph, colour) -> draw(glyph, colour, left, top, view, pixels));
            }
        }
    }

    private static void mark(
            Rule rule, int neighbourhood, boolean counts, Palette palette, ObjIntConsumer<Glyph> draw) {
        boolean alive = (neighbourhood & Rule.CENTRE) != 0;
        if (alive != rule.lives(neighbourhood)) {
            Glyph cross = counts ? Glyph.OPEN_CROSS : Glyph.CROSS;
            draw.accept(alive ? cross : Glyph.RING, alive ? palette.dying() : palette.born());
        }
        if (counts && neighbourhood != 0) {
            draw.accept(Glyph.DIGITS.get(Rule.neighbours(neighbourhood)), alive ? palette.board() : palette.alive());
        }
    }

    private void draw(Glyph glyph, int colour, int left, int top, Viewport view, int[] pixels) {
        float[] coverage = coverages.computeIfAbsent(glyph, it -> it.coverage(side));
        for (int y = Math.max(0, -top); y < Math.min(side, view.height() - top); y++) {
            for (int x = Math.max(0, -left); x < Math.min(side, view.width() - left); x++) {
                if (coverage[y * side + x] > 0) {
                    int at = (top + y) * view.width() + left + x;
                    pixels[at] = Palette.blend(pixels[at], colour, coverage[y * side + x]);
                }
            }
        }
    }
}
