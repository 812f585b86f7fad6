package org.lifestudio.cli.command;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.OutputFile;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.CensusReport;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.export.Animation;
import org.lifestudio.export.GenerationSequence;
import org.lifestudio.export.Picture;
import org.lifestudio.export.PictureSpec;
import org.lifestudio.export.Worksheet;
import org.lifestudio.format.PatternFile;
import org.lifestudio.render.Theme;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life render}: draws a pattern to a PNG picture, a GIF animation or a worksheet. */
public final class RenderCommand implements Command {

    @Parameters(paramLabel = "FILE", description = "What to draw: " + Inputs.HELP)
    private String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The .png, .gif or .html file to write. The last is a worksheet to print.")
    private Path output = Path.of("");

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Values.Count.class,
            description = "How far to advance first. Default: 0.")
    private long generations;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many generations a GIF shows. Default: one period, or 100 if there is none.")
    private @Nullable Integer frames;

    @Option(
            names = "--next",
            paramLabel = "N",
            description =
                    "Show this many further generations: as a sequence side by side in a .png, or as a worksheet's blank grids. Default for a worksheet: 3.")
    private @Nullable Integer next;

    @Option(
            names = "--theme",
            paramLabel = "T",
            description = "neon (the default), paper, classic, high-contrast or moss.")
    private String theme = Theme.NEON.id();

    @Option(
            names = "--size",
            paramLabel = "PIXELS",
            description = "The most for the longer side of one picture or a GIF. Default: 1024.")
    private @Nullable Integer size;

    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public int run(Console console) {
        checkOptions();
        inputs.check(List.of(file));
        Theme chosenTheme = Theme.called(theme).orElseThrow(this::noSuchTheme);
        OutputFile.refuseIfInput(output, file, "A picture or a worksheet cannot be opened as a pattern.");
        OutputFile.requireFolder(output);
        PatternFile read = inputs.read(file, console);
        World start = read.world();
        World world = generations == 0 ? start : Advance.of(start, generations, console.progress("Running " + file));
        PictureSpec spec = new PictureSpec(
                hasExtension(".png") ? inputs.shown(world) : world,
                Optional.empty(),
                chosenTheme.palette(),
                size == null ? PictureSpec.DEFAULT_SIZE : size);
        if (hasExtension(".html")) {

            Worksheet.save(
                    inputs.shown(world),
                    read.description().name(),
                    next == null ? Worksheet.USUAL_GENERATIONS : next,
                    output,
                    console.progress("Drawing " + output));
            console.println(output + ": a worksheet and its key");
        } else if (next != null) {
            GenerationSequence.save(spec.world(), next, spec.palette(), output, console.progress("Drawing " + output));
            console.println(output + ": " + Counts.of(next + 1, "generation"));
        } else if (hasExtension(".png")) {
            Picture picture = Picture.of(spec);
            picture.savePng(output);
            console.println(output + ": " + picture.width() + "x" + picture.height() + " pixels");
        } else {
            OptionalInt wanted = frames == null ? OptionalInt.empty() : OptionalInt.of(frames);
            Animation.Result result = new Animation(spec, wanted, console.progress("Drawing " + output))
                    .saveGif(output, OptionalInt.empty());
            console.println(output + ": " + CensusReport.counted(result.frames(), "frame")
                    + (result.seamless() ? ", a seamless loop" : ""));
        }
        return OK;
    }

    private void checkOptions() {
        if (!hasExtension(".png") && !hasExtension(".gif") && !hasExtension(".html")) {
            throw new UsageException(output + " must end in .png or .gif, or for a worksheet in .html.");
        }
        if (next != null && (hasExtension(".gif") || next < 1 || next > Worksheet.MOST_GENERATIONS)) {
            throw new UsageException(
                    "--next goes with a .png or .html, and must be from 1 to " + Worksheet.MOST_GENERATIONS + ".");
        }
        if (frames != null && (!hasExtension(".gif") || frames < 1 || frames > Animation.MAX_FRAMES)) {
            throw new UsageException("--frames goes with a .gif, and must be from 1 to " + Animation.MAX_FRAMES + ".");
        }
        if (size != null && (next != null || hasExtension(".html"))) {
            throw new UsageException("--size goes with one picture or a GIF, and not with --next or a worksheet.");
        }
        if (size != null && (size < PictureSpec.MIN_SIZE || size > PictureSpec.MAX_SIZE)) {
            throw new UsageException(
                    "--size must be from " + PictureSpec.MIN_SIZE + " to " + PictureSpec.MAX_SIZE + ".");
        }
    }

    private boolean hasExtension(String extension) {
        return output.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private UsageException noSuchTheme() {
        String known = Arrays.stream(Theme.values()).map(Theme::id).collect(Collectors.joining(", "));
        return new UsageException("There is no theme " + theme + ". The themes are " + known + ".");
    }
}
