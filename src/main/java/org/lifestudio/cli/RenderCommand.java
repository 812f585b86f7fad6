package org.lifestudio.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.export.Animation;
import org.lifestudio.export.Picture;
import org.lifestudio.export.Shot;
import org.lifestudio.render.Theme;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life render}: draws a pattern to a PNG picture or a GIF animation. */
final class RenderCommand implements Action {

    @Parameters(paramLabel = "FILE", description = "It is " + Inputs.HELP)
    private String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The .png or .gif file to write.")
    private Path output = Path.of("");

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Values.Generations.class,
            description = "How far to advance first. Default: 0.")
    private long generations;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many generations a GIF shows. Default: one period, or 100 if there is none.")
    private @Nullable Integer frames;

    @Option(
            names = "--theme",
            paramLabel = "T",
            description = "neon (the default), paper, classic, high-contrast or moss.")
    private String theme = Theme.NEON.id();

    @Option(names = "--size", paramLabel = "PIXELS", description = "The most for the longer side. Default: 1024.")
    private int size = Shot.DEFAULT_SIZE;

    @Override
    public int run(Console console) {
        checkCall();
        Theme look = Theme.called(theme).orElseThrow(this::noSuchTheme);
        World start = Inputs.read(file, console).world();
        World world = generations == 0
                ? start
                : Advance.of(start, generations, EngineOptions.defaults(), console.progress("Running " + file))
                        .world();
        Shot shot = new Shot(world, Optional.empty(), look.palette(), size);
        if (hasExtension(".png")) {
            Picture picture = Picture.of(shot);
            picture.savePng(output);
            console.println(output + ": " + picture.width() + "x" + picture.height() + " pixels");
        } else {
            OptionalInt wanted = frames == null ? OptionalInt.empty() : OptionalInt.of(frames);
            Animation.Result result = Animation.saveGif(shot, wanted, output, console.progress("Drawing " + output));
            console.println(output + ": " + CensusReport.counted(result.frames(), "frame")
                    + (result.seamless() ? ", a seamless loop" : ""));
        }
        return OK;
    }

    private void checkCall() {
        if (!hasExtension(".png") && !hasExtension(".gif")) {
            throw new WrongCall(output + " must end in .png or .gif.");
        }
        if (frames != null && (!hasExtension(".gif") || frames < 1 || frames > Animation.MAX_FRAMES)) {
            throw new WrongCall("--frames goes with a .gif, and must be from 1 to " + Animation.MAX_FRAMES + ".");
        }
        if (size < Shot.MIN_SIZE || size > Shot.MAX_SIZE) {
            throw new WrongCall("--size must be from " + Shot.MIN_SIZE + " to " + Shot.MAX_SIZE + ".");
        }
    }

    private boolean hasExtension(String extension) {
        return output.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private WrongCall noSuchTheme() {
        String known = Arrays.stream(Theme.values()).map(Theme::id).collect(Collectors.joining(", "));
        return new WrongCall("There is no theme " + theme + ". The themes are " + known + ".");
    }
}
