package org.lifestudio.workspace.search;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.soup.SearchFolder;
import org.lifestudio.search.soup.SearchFolder.KeptSearch;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupJson;
import org.lifestudio.search.soup.SoupSearch;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.user.Desktop;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The soup search that the page shows. It runs in the background, and is written to its file as it goes. */
public final class CurrentSearch {
    private static final FileChoosers.FileType REPORTS = new FileChoosers.FileType("Soup searches", List.of("json"));
    private static final long NANOS_BETWEEN_UPDATES = Duration.ofMillis(500).toNanos();
    private static final int UPDATES_BETWEEN_SAVES = 4;
    /** The speed is the average over this many updates. */
    private static final int UPDATES_IN_SPEED = 10;

    private static final int MOST_LISTED = 50;

    private record Update(long nanos, SoupCensus total) {}

    private final SearchFolder folder;
    private final Desktop desktop;
    private final Jobs jobs;
    private final Notices notices;
    private final Variable<Optional<KeptSearch>> kept = new Variable<>(Optional.empty());
    private final Variable<Boolean> running = new Variable<>(false);
    private final Latest searching = new Latest();
    private final Deque<Update> updates = new ArrayDeque<>();
    /** The running job leaves its total here after every range of soups, so that a pause loses none. */
    private AtomicReference<SoupCensus> newest = new AtomicReference<>();

    private int updatesSinceSave;
    private boolean stopsIfExploding;

    public CurrentSearch(Path folder, Desktop desktop, Jobs jobs, Notices notices) {
        this.folder = new SearchFolder(folder);
        this.desktop = desktop;
        this.jobs = jobs;
        this.notices = notices;
    }

    public Value<Optional<SoupCensus>> census() {
        return kept.map(search -> search.map(KeptSearch::census));
    }

    /** Returns the search's file, which changes whenever another search is shown. */
    public Value<Optional<Path>> file() {
        return kept.map(search -> search.map(KeptSearch::file));
    }

    public Value<Boolean> running() {
        return running;
    }

    /** Returns the recent speed, or 0 if that is not known yet. */
    public double soupsPerSecond() {
        if (updates.size() < 2) {
            return 0;
        }
        Update first = updates.getFirst();
        Update last = updates.getLast();
        return 1e9 * (last.total.soups() - first.total.soups()) / (last.nanos - first.nanos);
    }

    /** Shows the latest stored search, paused, unless another has been started by then. */
    public void showLatest() {
        jobs.quietly(progress -> folder.latest(1, notices::problem), latest -> {
            if (kept.get().isEmpty()) {
                latest.forEach(this::replace);
            }
        });
    }

    /** Starts a new search. The one before stays in its file. */
    public void start(SoupCensus empty, int threads) {
        replace(folder.adopt(empty));
        resume(threads);
    }

    /** Goes on with the next soup. The search pauses by itself when it first finds that the soups explode. */
    public void resume(int threads) {
        pause();
        SoupCensus start = census().get().orElseThrow();
        AtomicReference<SoupCensus> total = new AtomicReference<>(start);
        newest = total;
        stopsIfExploding = start.explosion().isEmpty();
        updates.add(new Update(System.nanoTime(), start));
        running.set(true);
        searching.set(jobs.<Update>inSteps((progress, show) -> search(total, threads, progress, show), this::update)
                .onEnd(end -> pause()));
    }

    public void pause() {
        if (running.get()) {
            searching.stop();
            updates.clear();
            show(Objects.requireNonNull(newest.get()));
            store();
            running.set(false);
        }
    }

    public void chooseAndSave() {
        desktop.choosers()
                .chooseToSave("Save the search", "soups", List.of(REPORTS))
                .ifPresent(file -> {
                    SoupCensus census = census().get().orElseThrow();
                    jobs.save(
                            "Saving the search",
                            progress -> {
                                SoupJson.save(census, file);
                                return file;
                            },
                            saved -> notices.tell("Saved the search as " + saved.getFileName() + "."));
                });
    }

    /**
     * Opens the total of the reports that the user chooses. The search goes on in a file of its own, and leaves them
     * unchanged.
     */
    public void chooseAndOpen() {
        List<Path> files = desktop.choosers().chooseSeveral("Open a search, or its parts", REPORTS);
        if (!files.isEmpty()) {
            jobs.open(
                    "Opening the search",
                    progress -> files.stream()
                            .map(SoupJson::read)
                            .reduce(SoupCensus::plus)
                            .orElseThrow(),
                    census -> replace(folder.adopt(census)));
        }
    }

    /** Lists the stored searches, and calls {@code chosen} once one of them is shown. */
    public void chooseEarlier(Runnable chosen) {
        pause();
        jobs.save("Listing the searches", progress -> folder.latest(MOST_LISTED, notices::problem), earlier -> {
            if (earlier.isEmpty()) {
                notices.tell("There has been no search yet.");
            } else {
                desktop.questions()
                        .askWhich(
                                "Earlier searches",
                                "The latest is first. Which one?",
                                "Open",
                                earlier.stream()
                                        .map(search -> new Questions.Answer(
                                                Counts.of(search.census().soups(), "soup") + ", "
                                                        + search.census().series(),
                                                () -> {
                                                    replace(search);
                                                    chosen.run();
                                                }))
                                        .toList());
            }
        });
    }

    private static void search(
            AtomicReference<SoupCensus> total, int threads, Progress progress, Consumer<Update> show) {
        SoupCensus start = Objects.requireNonNull(total.get());
        AtomicLong shownAt = new AtomicLong(System.nanoTime());
        Progress showing = fraction -> {
            progress.at(fraction);
            long now = System.nanoTime();
            long before = shownAt.get();
            if (now - before >= NANOS_BETWEEN_UPDATES && shownAt.compareAndSet(before, now)) {
                show.accept(new Update(now, Objects.requireNonNull(total.get())));
            }
        };
        new SoupSearch(start, threads, BuiltInNames.NAMES).add(Long.MAX_VALUE - start.next(), showing, total::set);
    }

    private void replace(KeptSearch search) {
        pause();
        kept.set(Optional.of(search));
    }

    private void update(Update update) {
        updates.add(update);
        if (updates.size() > UPDATES_IN_SPEED) {
            updates.removeFirst();
        }
        show(update.total);
        if (stopsIfExploding && update.total.explosion().isPresent()) {
            pause();
        } else if (++updatesSinceSave >= UPDATES_BETWEEN_SAVES) {
            store();
        }
    }

    private void show(SoupCensus total) {
        kept.update(search -> search.map(it -> new KeptSearch(it.file(), total)));
    }

    private void store() {
        KeptSearch search = kept.get().orElseThrow();
        updatesSinceSave = 0;
        jobs.saveQuietly(() -> folder.save(search));
    }
}
