package org.lifestudio.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Strip;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.format.file.SafeFile;

/**
 * One self-contained HTML page to print: a board with blank grids for its next generations, and the answers overleaf.
 */
public final class Worksheet {
    public static final int MOST_GENERATIONS = Generations.MOST;

    public static final int USUAL_GENERATIONS = 3;

    /** The most cells a side. With more, a cell would be too small for a pencil. */
    private static final int LONGEST_SIDE = 48;

    /** The width that fits both A4 and Letter. It and the lengths below are in millimetres. */
    private static final double PAGE_WIDTH = 176;

    /** The height under a title of one line and the instructions, on Letter, which is the lower of the two. */
    private static final double ROOM_FOR_GRIDS = 185;

    private static final double CAPTION = 12;
    private static final double GAP = 6;
    private static final double TITLE_LINE = 9;
    private static final double SMALLEST_CELL = 3;
    private static final double LARGEST_CELL = 10;

    /** The fewest characters that a line of the title holds, and the most that are printed. */
    private static final int TITLE_WIDTH = 40;

    private static final int LONGEST_TITLE = 120;

    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <title>%1$s</title>
            <style>
            @page { margin: 15mm; }
            body { width: 177mm; margin: auto; font: 12pt/1.35 sans-serif; color: black; background: white; }
            h1 { font-size: 18pt; margin: 0 0 3mm; overflow-wrap: anywhere; }
            p { margin: 0 0 3mm; }
            figure { display: inline-block; margin: 3mm 3mm 1mm; break-inside: avoid; }
            figcaption { font-size: 10pt; }
            svg { display: block; overflow: visible; }
            .grids { font-size: 0; margin: 0 -3mm; orphans: 1; widows: 1; }
            .name { margin: 5mm 0; }
            .key { break-before: page; }
            @media screen { body { padding: 15mm; } .key { margin-top: 15mm; } }
            </style>
            <h1>%1$s</h1>
            <p class="name">Name: ________________________________</p>
            <p>%2$s</p>
            <p>Shade the live cells of each generation. All cells change at once, so always count in the grid before.</p>
            <div class="grids">%3$s</div>
            <section class="key">
            <h1>%1$s: answer key</h1>
            <div class="grids">%4$s</div>
            </section>
            </html>
            """;

    private Worksheet() {}

    public static void save(World world, String title, int generations, Path file, Progress progress) {
        SafeFile.writeText(file, html(world, title, generations, progress));
    }

    static String html(World world, String title, int generations, Progress progress) {
        String rule = ruleInWords(world);
        requirePrintable(
                world.pattern().bounds().orElseThrow(() -> new LifeException("A worksheet needs some live cells.")));
        Generations shown = Generations.of(world, generations, progress);
        Box frame = shown.frame();
        requirePrintable(frame);
        String heading =
                title.isBlank() ? "The Game of Life" : title.replaceFirst("(?s)(.{" + LONGEST_TITLE + "}).+", "$1…");
        int furtherLines = (heading.length() - 1) / TITLE_WIDTH;
        double cell = cellSize(frame, generations + 1, ROOM_FOR_GRIDS - TITLE_LINE * furtherLines);
        StringBuilder blank = new StringBuilder();
        StringBuilder key = new StringBuilder();
        for (int step = 0; step <= generations; step++) {
            Pattern cells = shown.worlds().get(step).pattern();
            blank.append(figure(step == 0 ? cells : Pattern.EMPTY, frame, cell, step));
            key.append(figure(cells, frame, cell, step));
        }
        return PAGE.formatted(escaped(heading), rule + edgesInWords(world.topology()), blank, key);
    }

    private static void requirePrintable(Box box) {
        if (Math.max(box.width(), box.height()) > LONGEST_SIDE) {
            throw new LifeException("A worksheet holds at most " + LONGEST_SIDE
                    + " cells a side. Use a smaller pattern, or fewer generations.");
        }
    }

    /**
     * Returns the largest size of a cell at which all the grids fit in that height. If a pencil needs larger cells, the grids
     * go on to further pages, and none is cut.
     */
    private static double cellSize(Box frame, int grids, double room) {
        double best = 0;
        for (int columns = 1; columns <= grids; columns++) {
            int rows = (grids + columns - 1) / columns;
            best = Math.max(
                    best,
                    Math.min(
                            ((PAGE_WIDTH + GAP) / columns - GAP) / (double) frame.width(),
                            (room / rows - CAPTION) / (double) frame.height()));
        }
        return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, best));
    }

    private static String figure(Pattern cells, Box frame, double cell, int generation) {
        StringBuilder lines = new StringBuilder();
        for (long x = 0; x <= frame.width(); x++) {
            lines.append("M").append(x).append(" 0V").append(frame.height());
        }
        for (long y = 0; y <= frame.height(); y++) {
            lines.append("M0 ").append(y).append("H").append(frame.width());
        }
        String squares = cells.moved(-frame.x(), -frame.y()).cells().stream()
                .map(at -> "M" + at.x() + " " + at.y() + "h1v1h-1z")
                .collect(Collectors.joining());
        return String.format(
                Locale.ROOT,
                "%n<figure><figcaption>Generation %d</figcaption><svg width=\"%.1fmm\" viewBox=\"0 0 %d %d\"><path class=\"alive\" d=\"%s\" fill=\"#333\"/><path d=\"%s\" stroke=\"#888\" stroke-width=\"%.3f\"/></svg></figure>",
                generation,
                cell * (double) frame.width(),
                frame.width(),
                frame.height(),
                squares,
                lines,
                0.25 / cell);
    }

    private static String ruleInWords(World world) {
        if (!(world.rule() instanceof BinaryRule rule)
                || !rule.isTotalistic()
                || rule.hasB0()
                || rule.neighbourhood() != Neighbourhood.MOORE
                || world.topology() instanceof Strip) {
            throw new LifeException(
                    "A worksheet needs the plane or a grid, and a two-state rule that only counts the eight neighbours, as Life does.");
        }
        return "A cell's neighbours are the eight cells around it. "
                + (rule.survivals() == 0
                        ? "A live cell always dies. "
                        : "A live cell survives with <b>" + counts(rule.survivals())
                                + "</b> live neighbours, and otherwise dies. ")
                + (rule.births() == 0
                        ? "No cell is ever born."
                        : "A dead cell is born with exactly <b>" + counts(rule.births()) + "</b>.");
    }

    private static String edgesInWords(Topology topology) {
        if (!(topology instanceof Grid grid) || !grid.joinsEdges()) {
            return "";
        }
        return grid.edges().equals(Edges.WRAPPED)
                ? " The edges wrap round: a cell at one edge touches the opposite edge."
                : " The edges are joined with a " + (grid.edges() instanceof Edges.Torus ? "shift." : "twist.");
    }

    private static String counts(int bits) {
        return IntStream.rangeClosed(0, 8)
                .filter(count -> (bits >> count & 1) == 1)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" or "));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
