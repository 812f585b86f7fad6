package org.lifestudio.render;

import java.util.IdentityHashMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.core.rule.block.Transition;

/**
 * Draws each cell's neighbour count, with a ring on those about to be born and a cross on those about to die. It draws
 * nothing for a long-range rule.
 */
public final class ExplainMarks {
    /** Counts are drawn only when a cell is at least this many pixels wide. */
    public static final double COUNTS_FROM = 11;

    private static final double MARKS_FROM = 7;

    /** Gives the nine states in and around each cell of a box. */
    public interface Neighbourhoods {
        int[] at(long x, long y);
    }

    private final IdentityHashMap<Glyph, float[]> coverages = new IdentityHashMap<>();
    private int side;

    /**
     * Draws the marks over the pixels. It calls {@code inBox} only if cells are large enough to mark, so never for a
     * vast box.
     */
    public void paint(World world, Function<Box, Neighbourhoods> inBox, Viewport view, Palette palette, int[] pixels) {
        Box box = view.visible().intersection(world.topology().box()).orElse(null);
        if (box == null || view.scale() < MARKS_FROM || !(world.rule() instanceof LocalRule rule)) {
            return;
        }
        // A cell's first row and column of pixels are the gap before it.
        if (side != (int) view.rowHeight() - 1) {
            side = (int) view.rowHeight() - 1;
            coverages.clear();
        }
        Transition transition = rule.from(world.generation().testBit(0));
        Neighbourhoods neighbourhoods = inBox.apply(box);
        for (long y = box.y(); y < box.bottom(); y++) {
            for (long x = box.x(); x < box.right(); x++) {
                int left = (int) Math.floor(view.left(x, y) + (view.scale() - view.rowHeight()) / 2) + 1;
                int top = (int) view.top(y) + 1;
                mark(
                        rule,
                        transition,
                        neighbourhoods.at(x, y),
                        view.scale() >= COUNTS_FROM && !(rule instanceof FileRule),
                        palette,
                        (glyph, colour) -> draw(glyph, colour, left, top, view, pixels));
            }
        }
    }

    private static void mark(
            Rule rule,
            Transition transition,
            int[] block,
            boolean counts,
            Palette palette,
            ObjIntConsumer<Glyph> draw) {
        boolean alive = States.countsAsAlive(rule, block[Transition.MIDDLE]);
        if (alive != States.countsAsAlive(rule, transition.next(block))) {
            Glyph cross = counts ? Glyph.OPEN_CROSS : Glyph.CROSS;
            draw.accept(alive ? cross : Glyph.RING, alive ? palette.dying() : palette.born());
        }
        int neighbours = States.neighbours(rule, block);
        if (counts && (alive || neighbours > 0)) {
            draw.accept(Glyph.DIGITS.get(neighbours), alive ? palette.board() : palette.alive());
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
