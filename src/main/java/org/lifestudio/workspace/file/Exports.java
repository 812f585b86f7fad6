package org.lifestudio.workspace.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Clipboard;
import org.lifestudio.workspace.user.Desktop;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;

/** Writes pictures of the board, and its chart as a table. */
public final class Exports {
    private final ActiveTab active;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;
    private final Clipboard clipboard;

    public Exports(ActiveTab active, Preferences preferences, Jobs jobs, Notices notices, Desktop desktop) {
        this.active = active;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        choosers = desktop.choosers();
        clipboard = desktop.clipboard();
    }

    /**
     * Returns the options for a still picture that looks as the window does: of the selection, or with none of the
     * view.
     */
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
            SafeFile.writeText(file, chart.csv());
            return ".";
        });
    }

    public void copy(ExportOptions options) {
        Supplier<PictureSpec> spec = spec(options);
        jobs.run("Drawing the picture", progress -> Picture.of(spec.get()), picture -> {
            clipboard.put(picture);
            notices.tell("Copied the picture.");
        });
    }

    public void save(ExportOptions options) {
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

    /**
     * Describes a picture of the board as it is now. Cutting out a selection can be slow, so call the supplier in a
     * job.
     */
    public Supplier<PictureSpec> spec(ExportOptions options) {
        CompletionStage<Snapshot> wanted = active.controller().current();
        Optional<Box> selected =
                active.selection().area().bounds().filter(box -> options.subject() == ExportOptions.Subject.SELECTION);
        Optional<Box> area = options.subject() == ExportOptions.Subject.BOARD
                ? Optional.empty()
                : selected.or(() -> active.camera()
                        .viewport()
                        .visible()
                        .intersection(active.inView().topology().box()));
        UnaryOperator<World> shown =
                selected.isEmpty() ? world -> world : active.selection().extractor();
        return () -> new PictureSpec(
                shown.apply(Jobs.await(wanted).world()),
                area,
                options.theme().palette(),
                options.size(),
                options.explained());
    }

    public static String describe(Animation.Result result) {
        return Counts.of(result.frames(), "frame")
                + (result.seamless()
                        ? ", a seamless loop."
                        : ". It does not loop smoothly, since the last frame does not lead to the first.");
    }

    /**
     * Asks for a file and writes it. The writer returns the end of the notice that begins with "Wrote" and the file's
     * name.
     */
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
