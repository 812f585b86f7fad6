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
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.RangeRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.format.homemade.RuleMention;

/** Writes patterns: to a file in the format of its extension, or as text for the clipboard. */
public final class PatternOutput {
    /** Golly keeps coordinates in 32 bits in every format but macrocell. */
    private static final Box GOLLY_LIMIT = Box.centred(2_000_000_001, 2_000_000_001);

    private PatternOutput() {}

    /** Saves all or nothing, gzipped if the name ends in .gz, and returns a warning for what the format cannot hold. */
    public static List<String> save(PatternFile document, Path file, Progress progress) {
        Format format = formatOf(file);
        boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        SafeFile.write(file, output -> {
            try (OutputStream stream = gzipped ? new GZIPOutputStream(output, 1 << 16) : output) {
                write(document, format, stream, progress);
            } catch (LifeException limit) {
                String advice = format == Format.MACROCELL ? "" : " Save it as macrocell (.mc), which holds much more.";
                throw new LifeException(
                        file + " was not saved as " + format.title() + ": " + limit.getMessage() + advice, limit);
            }
        });
        return warnings(document, format);
    }

    /** The format that {@link #save} would write. Refuses a name that does not say. */
    public static Format formatOf(Path file) {
        return Format.of(file)
                .orElseThrow(() -> new LifeException("The name " + file
                        + " does not give a format. End it in .rle, .cells, .lif or .mc, and add .gz to compress it."));
    }

    /** RLE as Golly and the forums exchange it: with no position or generation, unless it needs one to be read. */
    public static String clipboardText(PatternFile document, Progress progress) {
        if (document.world().pattern().count() > Limits.CLIPBOARD_CELLS) {
            throw new LifeException("The clipboard's limit is " + Counts.exact(Limits.CLIPBOARD_CELLS)
                    + " live cells, and this has "
                    + Counts.exact(document.world().pattern().population()) + ". Save it to a file instead.");
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        TextSink sink = new TextSink(text);
        try {
            if (fitsFromOrigin(document.world().pattern())) {
                RleWriter.writeUnplaced(document, sink, progress);
            } else {
                RleWriter.write(document, sink, progress);
            }
            sink.flush();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString(UTF_8);
    }

    /** Writes to a stream, which stays open. */
    public static void write(PatternFile document, Format format, OutputStream output, Progress progress)
            throws IOException {
        TextSink sink = new TextSink(output);
        switch (format) {
            case RLE -> RleWriter.write(document, sink, progress);
            case PLAINTEXT -> PlaintextWriter.write(document, sink, progress);
            case LIFE_106 -> Life106Writer.write(document, sink, progress);
            case MACROCELL -> MacrocellWriter.write(document, sink, progress);
        }
        sink.flush();
    }

    /**
     * A short noun phrase for each part of the document that would not be read back from this format, such as "the
     * grid". Comments may also be wrapped, which loses nothing.
     */
    public static List<String> losses(PatternFile document, Format format) {
        List<String> lost = new ArrayList<>(worldLosses(document.world(), format));
        boolean writesRule = format == Format.RLE || format == Format.MACROCELL;
        if (!writesRule && document.world().rule().equals(Rule.LIFE) && statesAnotherRule(document.description())) {
            lost.add("the rule " + Rule.LIFE + " beside a note that states another");
        }
        if (WritableText.of(document.description()).cutShort()) {
            lost.add("the end of the notes");
        }
        return List.copyOf(lost);
    }

    /** A file with no rule of its own is read under such a one. */
    private static boolean statesAnotherRule(Description description) {
        return description.comments().stream()
                .flatMap(comment -> RuleMention.in(comment).stream())
                .anyMatch(mention -> mention.weight() != RuleMention.Weight.IN_PASSING && !mention.isLife());
    }

    /** RLE with no position is read from (0, 0), which leaves room for only half the plane's width. */
    private static boolean fitsFromOrigin(Pattern pattern) {
        return pattern.bounds()
                .map(box -> Pattern.PLANE.contains(new Box(0, 0, box.width(), box.height())))
                .orElse(true);
    }

    private static List<String> worldLosses(World world, Format format) {
        List<String> lost = new ArrayList<>();
        if (format == Format.RLE || format == Format.MACROCELL) {
            if (world.generation().toString().length() > Limits.GENERATION_DIGITS) {
                lost.add("the generation");
            }
            if (format == Format.MACROCELL && world.rule() instanceof FileRule file && file.embedded()) {
                lost.add("the text of the rule " + file);
            }
            return lost;
        }
        if (!world.cells().planes().isEmpty()) {
            lost.add(world.rule() instanceof MarkedRule ? "the marks" : "the states");
        }
        if (!world.rule().equals(Rule.LIFE)) {
            lost.add("the rule " + world.rule());
        }
        if (!(world.topology() instanceof Topology.Plane)) {
            lost.add("the grid");
        }
        if (world.generation().signum() != 0) {
            lost.add("the generation");
        }
        boolean atOrigin = world.pattern()
                .bounds()
                .map(box -> box.x() == 0 && box.y() == 0)
                .orElse(true);
        if (format == Format.PLAINTEXT && !atOrigin) {
            lost.add("the position");
        }
        return lost;
    }

    private static List<String> warnings(PatternFile document, Format format) {
        List<String> warnings = new ArrayList<>();
        List<String> lost = losses(document, format);
        if (!lost.isEmpty()) {
            String advice = losses(document, Format.RLE).isEmpty()
                    ? losses(document, Format.MACROCELL).isEmpty() ? " RLE and macrocell can." : " RLE can."
                    : "";
            warnings.add(format.title() + " cannot hold " + String.join(" or ", lost) + "." + advice);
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
}
