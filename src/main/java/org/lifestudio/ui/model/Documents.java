package org.lifestudio.ui.model;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.Reading;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.write.PatternOutput;
import org.lifestudio.library.Sources;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Origin;

/** Patterns in and out: files, dropped text and the clipboard. */
public final class Documents {
    private static final FileChoosers.FileType PATTERNS =
            new FileChoosers.FileType("Patterns", List.of("rle", "cells", "lif", "life", "mc", "gz", "txt"));
    private static final List<FileChoosers.FileType> WRITABLE = Arrays.stream(Format.values())
            .map(format ->
                    new FileChoosers.FileType(format.title(), List.of(format.extension(), format.extension() + ".gz")))
            .toList();

    private final Session session;
    private final Boards boards;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;
    private Jobs.@Nullable Job loading;

    public Documents(
            Session session,
            Boards boards,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers) {
        this.session = session;
        this.boards = boards;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        this.choosers = choosers;
    }

    public void chooseAndOpen() {
        choosers.chooseToOpen("Open a pattern", PATTERNS).ifPresent(this::open);
    }

    public void open(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        open(String.valueOf(whole.getFileName()), progress -> PatternInput.read(file, progress), whole);
    }

    /** What {@code life FILE} names. */
    public void openArgument(String argument) {
        if (new File(argument).isFile()) {
            open(Path.of(argument));
        } else {
            open(argument, progress -> Sources.read(argument, System.in, progress), null);
        }
    }

    public void openText(String text, String source) {
        open(source, progress -> PatternInput.readText(text, source, progress), null);
    }

    /** Reads in the background; the board stays as it is unless that succeeds. */
    public void open(String source, Function<Progress, Reading> reader, @Nullable Path file) {
        if (loading != null) {
            loading.cancel();
        }
        loading = jobs.run("Opening " + source, reader, reading -> show(reading, source, file));
    }

    public void save() {
        Path file = session.snapshot().origin().file();
        if (file != null && Format.of(file).isPresent()) {
            saveTo(file);
        } else {
            saveAs();
        }
    }

    public void saveAs() {
        choosers.chooseToSave("Save the pattern", suggestedName(), WRITABLE).ifPresent(this::saveTo);
    }

    public void exportChart() {
        Chart chart = session.snapshot().timeline().chart();
        choosers.chooseToSave(
                        "Export the chart", suggestedName(), List.of(new FileChoosers.FileType("CSV", List.of("csv"))))
                .ifPresent(file -> export(
                        file,
                        progress -> SafeFile.write(
                                file, out -> out.write(chart.csv().getBytes(StandardCharsets.UTF_8)))));
    }

    public void export(Path file, Consumer<Progress> writer) {
        jobs.write(
                "Writing " + file.getFileName(),
                progress -> {
                    writer.accept(progress);
                    return file;
                },
                written -> notices.tell("Wrote " + written.getFileName() + "."));
    }

    /** A file name, with no extension, that every system accepts. */
    public String suggestedName() {
        Origin origin = session.snapshot().origin();
        String name = origin.file() == null
                ? origin.name()
                : String.valueOf(origin.file().getFileName());
        String plain =
                name.replaceFirst("(\\.[A-Za-z]{2,5})?(\\.gz)?$", "").replaceAll("[\\p{Cntrl}\\\\/:*?\"<>|]", "-");
        return plain.substring(0, Math.min(plain.length(), 80));
    }

    private void show(Reading reading, String source, @Nullable Path file) {
        Description description = reading.document().description();
        // Save must not overwrite a file that held more than was read from it.
        Path home = reading.warnings().isEmpty() ? file : null;
        if (file != null && home == null && description.name().isBlank()) {
            description = new Description(source, description.author(), description.comments());
        }
        boards.open("Open " + source, reading.document().world(), new Origin(description, home, false));
        reading.warnings().forEach(notices::problem);
        if (file != null) {
            preferences.addRecent(file);
        }
    }

    private void saveTo(Path file) {
        Snapshot snapshot = session.snapshot();
        jobs.write(
                "Saving " + file.getFileName(),
                progress -> PatternOutput.save(snapshot.document(), file, progress),
                warnings -> {
                    session.controller().saved(snapshot, file);
                    preferences.addRecent(file);
                    notices.tell("Saved " + file.getFileName() + ".");
                    warnings.forEach(notices::problem);
                });
    }
}
