package org.lifestudio.format.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.RangeRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Format;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.format.standard.EmbeddedRules;

/**
 * The one way by which a board leaves the app, as a file or as text. What is written reads back as a board with the same
 * future, unless {@link #losses} has a serious loss for that format. What could not be read back at all is refused.
 */
public final class PatternOutput {
    /** Golly keeps coordinates in 32 bits in every format but macrocell. */
    private static final Box GOLLY_LIMIT = Box.centred(2_000_000_001, 2_000_000_001);

    private PatternOutput() {}

    /**
     * Saves all or nothing, in the format of the extension and gzipped if the name ends in .gz. Returns the {@link
     * #warnings}. Ask for the {@link #losses} first, so that the user hears of them before a file is replaced.
     */
    public static List<String> save(PatternFile document, Path file, Progress progress) {
        Format format = formatOf(file);
        boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        List<String> table =
                format.holdsRule() ? CarriedTable.inFile(document.world().rule(), file, progress) : List.of();
        SafeFile.write(file, output -> {
            try (OutputStream stream = gzipped ? new GZIPOutputStream(output, 1 << 16) : output) {
                write(document, table, format, stream, progress);
            } catch (LifeException limit) {
                String advice = format == Format.MACROCELL ? "" : " Save it as macrocell (.mc), which holds much more.";
                throw new LifeException(
                        file + " was not saved as " + format.title() + ": " + limit.getMessage() + advice, limit);
            }
        });
        List<String> warnings = new ArrayList<>(warnings(document, format));
        Rule rule = document.world().rule();
        if (!table.isEmpty() && rule instanceof FileRule own && CarriedTable.hidesRuleFile(own, file)) {
            warnings.add(rule + ".rule beside it is not the table that this board runs, so the file now has its own.");
        }
        return warnings;
    }

    /** Returns the format that {@link #save} would write, and refuses a name that gives none. */
    public static Format formatOf(Path file) {
        return Format.of(file)
                .orElseThrow(() -> new LifeException("The name " + file
                        + " does not give a format. End it in .rle, .cells, .lif or .mc, and add .gz to compress it."));
    }

    /** Returns RLE as the forums exchange it: without the line of position and generation, unless the board needs it. */
    public static String clipboardText(PatternFile document, Progress progress) {
        if (document.world().pattern().count() > Limits.CLIPBOARD_CELLS) {
            throw new LifeException("The clipboard's limit is " + Counts.exact(Limits.CLIPBOARD_CELLS)
                    + " live cells, and this has "
                    + Counts.exact(document.world().pattern().population()) + ". Save it to a file instead.");
        }
        String rle = rleText(document, progress);
        return needsPositionOrGeneration(document.world()) ? rle : rle.substring(rle.indexOf('\n') + 1);
    }

    /** Returns the text of an RLE file, whose first line has the position and the generation. */
    public static String rleText(PatternFile document, Progress progress) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            write(document, Format.RLE, text, progress);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString(UTF_8);
    }

    /** Writes to a stream, which stays open. */
    public static void write(PatternFile document, Format format, OutputStream output, Progress progress)
            throws IOException {
        List<String> table =
                format.holdsRule() ? CarriedTable.of(document.world().rule()) : List.of();
        write(document, table, format, output, progress);
    }

    private static void write(
            PatternFile document, List<String> table, Format format, OutputStream output, Progress progress)
            throws IOException {
        TextSink sink = new TextSink(output);
        switch (format) {
            case RLE -> RleWriter.write(document, sink, progress);
            case PLAINTEXT -> PlaintextWriter.write(document, sink, progress);
            case LIFE_106 -> Life106Writer.write(document, sink, progress);
            case MACROCELL -> MacrocellWriter.write(document, sink, progress);
        }
        for (String line : table) {
            sink.line(format == Format.MACROCELL ? EmbeddedRules.asComment(line) : line);
        }
        sink.flush();
    }

    /** Lists each part of the document that would not be read back from this format. */
    public static List<Loss> losses(PatternFile document, Format format) {
        return Loss.all(document, format);
    }

    /** Returns one sentence for all the {@link #losses}, and one for each reason why Golly could not read the file. */
    public static List<String> warnings(PatternFile document, Format format) {
        List<String> warnings = new ArrayList<>();
        List<Loss> lost = losses(document, format);
        if (!lost.isEmpty()) {
            String advice = losses(document, Format.RLE).isEmpty() ? " RLE and macrocell can." : "";
            warnings.add(format.title() + " cannot hold " + Loss.listed(lost) + "." + advice);
        }
        Rule rule = document.world().rule();
        if (format == Format.MACROCELL && (rule instanceof RangeRule || rule.alternates())) {
            warnings.add("Golly reads the rule " + rule + " only from RLE files.");
        }
        boolean hasCoordinates = format == Format.RLE || format == Format.LIFE_106;
        boolean gollyReads =
                document.world().pattern().bounds().map(GOLLY_LIMIT::contains).orElse(true);
        if (hasCoordinates && !gollyReads) {
            warnings.add("Golly reads cells more than a billion from the origin only from macrocell files.");
        }
        return warnings;
    }

    /** Bare RLE is read as generation 0, and on the plane from (0, 0), which leaves room for only half its width. */
    private static boolean needsPositionOrGeneration(World world) {
        boolean fitsFromOrigin = world.pattern()
                .bounds()
                .map(box -> Pattern.PLANE.contains(new Box(0, 0, box.width(), box.height())))
                .orElse(true);
        return !(world.topology() instanceof Topology.Plane)
                || PatternFile.needsOddGeneration(world)
                || !fitsFromOrigin;
    }
}
