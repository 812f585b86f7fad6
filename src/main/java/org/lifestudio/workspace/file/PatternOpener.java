package org.lifestudio.workspace.file;

import java.io.File;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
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
import org.lifestudio.storage.FolderOwner;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;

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
                    "rule",
                    "png",
                    "gif",
                    "bmp",
                    "jpg",
                    "jpeg",
                    "pbm",
                    "lifetask",
                    "lifework"));

    private final Tabs tabs;
    private final Preferences preferences;
    private final RuleSearch rules;
    private final Questions questions;
    private final PatternChooser chooser;
    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;
    private final Map<String, Consumer<Path>> otherOpeners = new HashMap<>();

    public PatternOpener(
            Tabs tabs,
            RuleSearch rules,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers,
            Questions questions) {
        this.rules = rules;
        this.questions = questions;
        this.tabs = tabs;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        this.choosers = choosers;
        chooser = new PatternChooser(questions, preferences, jobs);
    }

    /** Returns the places where rule files are sought. Call it on the workspace's thread, and search in a job. */
    public RuleSearch rules() {
        return rules.knowing(tabs.loaded().get().stream()
                .map(tab -> tab.rule().get())
                .filter(FileRule.class::isInstance)
                .map(FileRule.class::cast)
                .toList());
    }

    public void chooseAndOpen() {
        choosers.chooseSeveral("Open patterns", PATTERNS).forEach(this::open);
    }

    /** Opens a file. If a tab has it already, that tab shows what the file holds now, or asks first if it has edits. */
    public void open(Path file) {
        String name = String.valueOf(file.getFileName());
        otherOpeners
                .getOrDefault(
                        name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT),
                        pattern -> start(name, loader(pattern)))
                .accept(file);
    }

    /** Sends the files with this extension, which are not patterns, to another opener. */
    public void passOn(String extension, Consumer<Path> other) {
        otherOpeners.put(extension, other);
    }

    /** Opens each of the arguments of {@code life FILE...}. */
    public void open(FolderOwner.Request request) {
        for (String argument : request.arguments()) {
            if (new File(argument).isFile()) {
                open(Path.of(argument));
            } else {
                open(
                        argument,
                        progress -> Sources.read(argument, request.input(), rules, progress),
                        argument.equals("-"));
            }
        }
    }

    public void openText(String text, String source) {
        RuleSearch search = rules();
        open(source, progress -> PatternInput.readText(text, source, search, progress), true);
    }

    /** @param unsaved whether the board counts as modified, because its source may not be there to read again */
    public void open(String source, Function<Progress, Reading> reader, boolean unsaved) {
        start(source, progress -> prepare(reader.apply(progress), null, unsaved));
    }

    /** Replaces a tab's board by what its file holds now. Undo takes that back. */
    void reload(Tab tab, Path file) {
        jobs.open("Reloading " + file.getFileName(), loader(file), loaded -> reload(tab, loaded));
    }

    PatternChooser chooser() {
        return chooser;
    }

    private record Loaded(Tab tab, Reading reading) {}

    private void start(String source, Function<Progress, Loaded> loader) {
        Tab inFront = tabs.active().get();
        jobs.open("Opening " + source, loader, loaded -> {
            boolean unsaved = loaded.tab.origin().modified()
                    || loaded.reading.photograph().isPresent();
            if (!chooser.asks(
                    "Open", source, loaded.reading, choice -> open(choice.title(), choice.reader(), unsaved))) {
                show(loaded, inFront);
            }
        });
    }

    /**
     * Tells the user what was lost or guessed, and offers each other way of reading in the place of the tab's board.
     */
    private void report(Loaded loaded, Tab tab) {
        loaded.reading.warnings().forEach(notices::problem);
        // The newest notice is the one on show, so the first doubt comes last.
        for (int i = loaded.reading.doubts().size() - 1; i >= 0; i--) {
            Reading.Doubt doubt = loaded.reading.doubts().get(i);
            notices.offer(doubt.sentence(), doubt.otherWay().title(), () -> readAgain(tab, doubt.otherWay()));
        }
    }

    private void readAgain(Tab tab, Reading.Choice way) {
        Origin origin = tab.origin();
        jobs.open(
                "Reading again",
                progress -> prepare(way.reader().apply(progress), origin.file(), origin.modified()),
                loaded -> {
                    if (!chooser.asks("Open", "The text", loaded.reading, choice -> readAgain(tab, choice))) {
                        replace(tab, "Read the other way", loaded);
                    }
                });
    }

    private void replace(Tab tab, String action, Loaded loaded) {
        Snapshot read = loaded.tab.board().snapshot();
        notices.withdrawOffers();
        tab.replaceBoard(action, read.world(), read.origin());
        report(loaded, tab);
    }

    private Function<Progress, Loaded> loader(Path file) {
        RuleSearch search = rules();
        return progress -> load(file, search, progress);
    }

    /** Reads a file. The checksum is taken first, so that a change during the reading counts as a change. */
    private Loaded load(Path file, RuleSearch search, Progress progress) {
        boolean regular = Files.isRegularFile(file);
        long checksum = regular ? FileChecksum.of(file) : FileLink.UNKNOWN;
        Reading reading = PatternInput.read(file, search, progress);
        BigInteger generation = reading.document().world().generation();
        return prepare(
                reading,
                regular ? new FileLink(FileChecksum.realPath(file), checksum, reading.holdsMore(), generation) : null,
                false);
    }

    private Loaded prepare(Reading reading, @Nullable FileLink link, boolean unsaved) {
        PatternFile read = reading.document();
        return new Loaded(tabs.factory().create(read.world(), new Origin(read.description(), link, unsaved)), reading);
    }

    private void show(Loaded loaded, Tab wasInFront) {
        Optional<Path> file = Optional.ofNullable(loaded.tab.origin().file()).map(FileLink::path);
        file.ifPresent(preferences::addRecent);
        Optional<Tabs.Header> holder = tabs.headers().get().stream()
                .filter(header -> file.isPresent() && header.title().file().equals(file))
                .findFirst();
        if (holder.isPresent()) {
            tabs.show(holder.get().slot(), tab -> showInItsTab(loaded, tab));
        } else {
            tabs.open(loaded.tab, wasInFront);
            loaded.tab.playback().begin();
            report(loaded, loaded.tab);
        }
    }

    /** Waits for the tab's earlier commands first, since one of them may be an edit. */
    private void showInItsTab(Loaded loaded, Tab tab) {
        CompletionStage<Snapshot> wanted = tab.controller().current();
        jobs.run("Opening " + tab.origin().name(), progress -> Jobs.await(wanted), now -> showOrAsk(loaded, tab, now));
    }

    private void showOrAsk(Loaded loaded, Tab tab, Snapshot now) {
        Snapshot read = loaded.tab.board().snapshot();
        FileLink file = Objects.requireNonNull(read.origin().file());
        FileLink known = now.origin().file();
        boolean unchanged = known != null && known.checksum() == file.checksum();
        if (now.recording().origin().modified()) {
            questions.ask(
                    "This file is open already",
                    "The tab of " + file.name() + " has edits that are not saved"
                            + (unchanged ? "." : ", and the file has changed too.")
                            + " If you show the file, Undo brings the edits back.",
                    List.of(
                            Questions.Answer.CANCEL,
                            new Questions.Answer("_Show the file", () -> reload(tab, loaded))));
        } else if (known != null
                && unchanged
                && now.world().rule().equals(read.world().rule())
                && known.generation().compareTo(now.timeline().start()) >= 0) {
            tab.controller().goTo(known.generation());
            if (!known.generation().equals(now.generation())) {
                tab.camera().fit(read.world());
            }
        } else {
            reload(tab, loaded);
        }
    }

    private void reload(Tab tab, Loaded loaded) {
        replace(tab, "Reload", loaded);
        notices.tell("Reloaded " + loaded.tab.origin().name() + ". Undo brings back the board as it was.");
    }
}
