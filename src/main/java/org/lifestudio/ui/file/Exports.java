package org.lifestudio.ui.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.export.Animation;
import org.lifestudio.export.Picture;
import org.lifestudio.export.PictureSpec;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.ui.control.Thumbnails;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Pictures of the selection, or with none of the view, and the chart as a table. */
public final class Exports {
    private final ActiveDocument active;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;

    public Exports(ActiveDocument active, Preferences preferences, Jobs jobs, Notices notices, FileChoosers choosers) {
        this.active = active;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        this.choosers = choosers;
    }

    public void exportPng() {
        Supplier<PictureSpec> spec = spec();
        export("PNG picture", "png", (file, progress) -> {
            Picture.of(spec.get()).savePng(file);
            return ".";
        });
    }

    public void exportGif() {
        Supplier<PictureSpec> spec = spec();
        export("Animated GIF", "gif", (file, progress) -> {
            Animation.Result result = Animation.saveGif(spec.get(), OptionalInt.empty(), file, progress);
            return ": " + result.frames() + (result.frames() == 1 ? " frame" : " frames")
                    + (result.seamless() ? ", a seamless loop." : ". No short period was found to loop over.");
        });
    }

    public void exportChart() {
        Chart chart = active.snapshot().timeline().chart();
        export("CSV", "csv", (file, progress) -> {
            SafeFile.write(file, out -> out.write(chart.csv().getBytes(StandardCharsets.UTF_8)));
            return ".";
        });
    }

    public void copyPicture() {
        Supplier<PictureSpec> spec = spec();
        jobs.run("Drawing the picture", progress -> Picture.of(spec.get()), picture -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(
                            DataFormat.IMAGE, Thumbnails.image(picture.pixels(), picture.width(), picture.height())));
            notices.tell("Copied the picture.");
        });
    }

    /** What is shown now. Cutting out a selection can be slow, so the supplier does that, in a job. */
    private Supplier<PictureSpec> spec() {
        CompletionStage<Snapshot> wanted = active.controller().current();
        Pattern selected = active.selection().area();
        Viewport view = active.camera().viewport();
        Optional<Box> area = selected.bounds()
                .or(() -> view.visible().intersection(active.world().topology().box()));
        UnaryOperator<World> shown =
                selected.isEmpty() ? world -> world : active.selection().extractor();
        Palette palette = preferences.palette();
        int size = Math.max(
                PictureSpec.DEFAULT_SIZE, Math.min(PictureSpec.MAX_SIZE, Math.max(view.width(), view.height())));
        return () -> new PictureSpec(shown.apply(Jobs.await(wanted).world()), area, palette, size);
    }

    /** The writer returns the end of the sentence that begins "Wrote" and the file's name. */
    private void export(String type, String extension, BiFunction<Path, Progress, String> writer) {
        choosers.chooseToSave(
                        "Export",
                        PatternSaver.suggestedName(active.get().origin()),
                        List.of(new FileChoosers.FileType(type, List.of(extension))))
                .ifPresent(file -> jobs.export(
                        "Writing " + file.getFileName(),
                        progress -> writer.apply(file, progress),
                        ending -> notices.tell("Wrote " + file.getFileName() + ending)));
    }
}
