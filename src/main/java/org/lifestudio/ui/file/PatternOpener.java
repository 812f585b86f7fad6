package org.lifestudio.ui.file;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.library.Sources;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Opens files and text in tabs. They are read in the background, and nothing changes unless that succeeds. */
public final class PatternOpener {
    private static final FileChoosers.FileType PATTERNS = new FileChoosers.FileType(
            "Patterns",
            List.of(
                    "rle",
                    "cells",
                    "lif",
                    "life",
                    "mc",
                    "mcl",
                    "zip",
                    "gz",
                    "txt",
                    "csv",
                    "tsv",
                    "json",
                    "sss",
                    "lifetask"));

    private final OpenDocuments documents;
    private final Preferences preferences;
    private final RuleSearch rules;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;
    private final Map<String, Consumer<Path>> otherOpeners = new HashMap<>();

    public PatternOpener(
            OpenDocuments documents,
            RuleSearch rules,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers,
            Dialogs dialogs) {
        this.rules = rules;
        this.dialogs = dialogs;
        this.documents = documents;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        this.choosers = choosers;
    }

    /** Where rule files are sought. Ask on the FX thread, and search off it. */
    public RuleSearch rules() {
        return rules.knowing(documents.all().stream()
                .map(document -> document.rule().getValue())
                .filter(FileRule.class::isInstance)
                .map(FileRule.class::cast)
                .toList());
    }

    public void chooseAndOpen() {
        choosers.chooseSeveral("Open patterns", PATTERNS).forEach(this::open);
    }

    /** A file that is open already is brought forward. */
    public void open(Path file) {
        String name = String.valueOf(file.getFileName());
        otherOpeners
                .getOrDefault(
                        name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT),
                        pattern -> start(name, loader(pattern)))
                .accept(file);
    }

    /** Files with this extension are not patterns, and go to another opener. */
    public void passOn(String extension, Consumer<Path> other) {
        otherOpeners.put(extension, other);
    }

    /** What {@code life FILE} names. */
    public void openArgument(String argument) {
        if (new File(argument).isFile()) {
            open(Path.of(argument));
        } else {
            open(argument, progress -> Sources.read(argument, System.in, rules, progress), argument.equals("-"));
        }
    }

    public void openText(String text, String source) {
        RuleSearch search = rules();
        open(source, progress -> PatternInput.readText(text, source, search, progress), true);
    }

    /** @param unsaved whether the source may not be there to read again */
    public void open(String source, Function<Progress, Reading> reader, boolean unsaved) {
        start(source, progress -> prepare(reader.apply(progress), null, unsaved));
    }

    /** Takes files or text that are dropped on a node. */
    public void acceptDrops(Node target) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        target.setOnDragDropped(event -> {
            Dragboard dropped = event.getDragboard();
            if (dropped.hasFiles() && !dropped.getFiles().isEmpty()) {
                dropped.getFiles().forEach(file -> open(file.toPath()));
            } else if (dropped.hasString()) {
                openText(dropped.getString(), "Dropped text");
            }
            event.setDropCompleted(true);
        });
    }

    /** Replaces a document's board by what its file holds now. Undo takes that back. */
    void reload(Document document, Path file) {
        jobs.open("Reloading " + file.getFileName(), loader(file), loaded -> reload(document, loaded));
    }

    private record Loaded(
            Document document, List<String> warnings, List<Reading.Choice> choices, List<Reading.Doubt> doubts) {}

    private void start(String source, Function<Progress, Loaded> loader) {
        Document inFront = documents.active().get();
        jobs.open("Opening " + source, loader, loaded -> {
            if (loaded.choices.isEmpty()) {
                show(loaded, inFront);
            } else {
                askWhich(
                        source,
                        loaded,
                        choice -> open(
                                choice.title(),
                                choice.reader(),
                                loaded.document.origin().modified()));
            }
        });
    }

    private void askWhich(String source, Loaded loaded, Consumer<Reading.Choice> then) {
        dialogs.askWhich(
                "Open a pattern",
                source + " holds several patterns. Which one?",
                loaded.choices,
                Reading.Choice::title,
                then);
    }

    /** Tells what was lost or guessed, and offers each other reading in place of the document's board. */
    private void report(Loaded loaded, Document document) {
        loaded.warnings.forEach(notices::problem);
        // The newest notice is the one on show, so the first doubt comes last.
        for (int i = loaded.doubts.size() - 1; i >= 0; i--) {
            Reading.Doubt doubt = loaded.doubts.get(i);
            notices.offer(doubt.sentence(), doubt.otherWay().title(), () -> readAgain(document, doubt.otherWay()));
        }
    }

    private void readAgain(Document document, Reading.Choice way) {
        Origin origin = document.origin();
        jobs.open(
                "Reading again",
                progress -> prepare(way.reader().apply(progress), origin.file(), origin.modified()),
                loaded -> {
                    if (loaded.choices.isEmpty()) {
                        replace(document, "Read the other way", loaded);
                    } else {
                        askWhich("The text", loaded, choice -> readAgain(document, choice));
                    }
                });
    }

    private void replace(Document document, String action, Loaded loaded) {
        Snapshot read = loaded.document.board().snapshot();
        notices.withdrawOffers();
        document.replaceBoard(action, read.world(), read.origin());
        report(loaded, document);
    }

    private Function<Progress, Loaded> loader(Path file) {
        RuleSearch search = rules();
        return progress -> load(file, search, progress);
    }

    /** The checksum comes first, so that a change during the reading counts as a change. */
    private Loaded load(Path file, RuleSearch search, Progress progress) {
        FileLink link = Files.isRegularFile(file) ? FileChecksum.link(file, false) : null;
        Reading reading = PatternInput.read(file, search, progress);
        return prepare(
                reading, link == null ? null : new FileLink(link.path(), link.checksum(), reading.holdsMore()), false);
    }

    private Loaded prepare(Reading reading, @Nullable FileLink link, boolean unsaved) {
        PatternFile read = reading.document();
        return new Loaded(
                documents.factory().create(read.world(), new Origin(read.description(), link, unsaved)),
                reading.warnings(),
                reading.choices(),
                reading.doubts());
    }

    private void show(Loaded loaded, Document wasInFront) {
        FileLink link = loaded.document.origin().file();
        Document holder = link == null ? null : holderOf(link.path());
        if (link != null) {
            preferences.addRecent(link.path());
        }
        if (link == null || holder == null) {
            documents.open(loaded.document, wasInFront);
            report(loaded, loaded.document);
            return;
        }
        documents.show(holder);
        FileLink known = holder.origin().file();
        if (known == null || known.checksum() == link.checksum()) {
            return;
        }
        if (holder.origin().modified()) {
            notices.offer(
                    link.name() + " has changed on disk, and this tab has edits of its own.",
                    "Reload",
                    () -> reload(holder, link.path()));
        } else {
            reload(holder, loaded);
        }
    }

    private void reload(Document document, Loaded loaded) {
        replace(document, "Reload", loaded);
        notices.tell("Reloaded " + loaded.document.origin().name() + ". Undo brings back the board as it was.");
    }

    private @Nullable Document holderOf(Path file) {
        return documents.all().stream()
                .filter(document -> {
                    FileLink link = document.origin().file();
                    return link != null && link.path().equals(file);
                })
                .findFirst()
                .orElse(null);
    }
}
