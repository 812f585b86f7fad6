package org.lifestudio.ui.export;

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
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.export.Animation;
import org.lifestudio.export.Picture;
import org.lifestudio.export.PictureSpec;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.file.PatternSaver;
import org.lifestudio.ui.picture.Thumbnails;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Writes pictures of the board, and its chart as a table. */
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

    /** A still picture of the selection, or with none of the view, that looks as the window does. */
    public ExportOptions asShown() {
        Viewport view = active.camera().viewport();
        return new ExportOptions(
                ExportOptions.Format.PNG,
                active.selection().isEmpty() ? ExportOptions.Subject.VIEW : ExportOptions.Subject.SELECTION,
                Math.max(
                        PictureSpec.DEFAULT_SIZE,
                        Math.min(PictureSpec.MAX_SIZE, Math.max(view.width(), view.height()))),
                preferences.get(Setting.THEME),
                preferences.get(Setting.EXPLAIN),
                OptionalInt.empty(),
                OptionalInt.empty());
    }

    public void saveChart() {
        Chart chart = active.snapshot().timeline().chart();
        save("CSV", "csv", (file, progress) -> {
            SafeFile.write(file, out -> out.write(chart.csv().getBytes(StandardCharsets.UTF_8)));
            return ".";
        });
    }

    public void copy(ExportOptions options) {
        Supplier<PictureSpec> spec = spec(options);
        jobs.run("Drawing the picture", progress -> image(Picture.of(spec.get())), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            notices.tell("Copied the picture.");
        });
    }

    void save(ExportOptions options) {
        Supplier<PictureSpec> spec = spec(options);
        switch (options.format()) {
            case PNG ->
                save("PNG picture", "png", (file, progress) -> {
                    Picture.of(spec.get()).savePng(file);
                    return ".";
                });
            case GIF ->
                save(
                        "Animated GIF",
                        "gif",
                        (file, progress) -> ": "
                                + describe(new Animation(spec.get(), options.frames(), progress)
                                        .saveGif(file, options.framesASecond())));
        }
    }

    /** Of the board as it is now. Cutting out a selection can be slow, so the supplier does that, in a job. */
    Supplier<PictureSpec> spec(ExportOptions options) {
        CompletionStage<Snapshot> wanted = active.controller().current();
        Optional<Box> selected =
                active.selection().area().bounds().filter(box -> options.subject() == ExportOptions.Subject.SELECTION);
        Optional<Box> area = options.subject() == ExportOptions.Subject.BOARD
                ? Optional.empty()
                : selected.or(() -> active.camera()
                        .viewport()
                        .visible()
                        .intersection(active.world().topology().box()));
        UnaryOperator<World> shown =
                selected.isEmpty() ? world -> world : active.selection().extractor();
        return () -> new PictureSpec(
                shown.apply(Jobs.await(wanted).world()),
                area,
                options.theme().palette(),
                options.size(),
                options.explained());
    }

    static String describe(Animation.Result result) {
        return Counts.of(result.frames(), "frame")
                + (result.seamless() ? ", a seamless loop." : ". It jumps where it starts again.");
    }

    static Image image(Picture picture) {
        return Thumbnails.image(picture.pixels(), picture.width(), picture.height());
    }

    /** The writer returns the end of the sentence that begins "Wrote" and the file's name. */
    private void save(String type, String extension, BiFunction<Path, Progress, String> writer) {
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
