package org.lifestudio.ui.soup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.soup.SearchFolder;
import org.lifestudio.search.soup.SearchFolder.KeptSearch;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupSearch;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** The search that the page shows. It runs in the background, and is written to its file as it goes. For the FX thread. */
final class CurrentSearch {
    private static final Duration BETWEEN_LOOKS = Duration.millis(500);
    private static final int LOOKS_BETWEEN_SAVES = 4;

    /** The speed is the average over this many looks. */
    private static final int LOOKS_IN_SPEED = 10;

    private record Look(long nanos, long soups) {}

    /** @param total where the job leaves its census so far */
    private record Work(Jobs.Job job, AtomicReference<SoupCensus> total) {
        SoupCensus soFar() {
            return Objects.requireNonNull(total.get());
        }
    }

    private final SearchFolder folder;
    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<@Nullable KeptSearch> kept = new SimpleObjectProperty<>();
    private final ObservableValue<SoupCensus> census = kept.map(KeptSearch::census);
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final Timeline timer = new Timeline(new KeyFrame(BETWEEN_LOOKS, event -> look()));
    private final Deque<Look> looks = new ArrayDeque<>();
    private @Nullable Work work;
    private int looksSinceSave;
    private boolean stopsIfExploding;

    CurrentSearch(SearchFolder folder, Jobs jobs, Notices notices) {
        this.folder = folder;
        this.jobs = jobs;
        this.notices = notices;
        timer.setCycleCount(Animation.INDEFINITE);
    }

    /** Its value is null until there is a search. */
    ObservableValue<SoupCensus> census() {
        return census;
    }

    ObservableValue<Boolean> running() {
        return running;
    }

    /** Of late, or 0 if that is not known yet. */
    double soupsPerSecond() {
        return looks.size() < 2
                ? 0
                : 1e9
                        * (looks.getLast().soups - looks.getFirst().soups)
                        / (looks.getLast().nanos - looks.getFirst().nanos);
    }

    /** Shows another search, paused. The last one stays in its file. */
    void replace(KeptSearch search) {
        pause();
        kept.set(search);
    }

    /** It pauses by itself when it first finds that the soups explode. */
    void resume(int threads) {
        pause();
        SoupCensus start = census.getValue();
        AtomicReference<SoupCensus> total = new AtomicReference<>(start);
        Function<Progress, SoupCensus> searching = progress -> {
            try (SoupSearch search = new SoupSearch(start, threads, BuiltInNames.NAMES)) {
                return search.add(Long.MAX_VALUE - start.next(), progress, total::set);
            } catch (RuntimeException | Error failure) {
                Platform.runLater(() -> pauseIfFilling(total));
                throw failure;
            }
        };
        work = new Work(jobs.quietly(searching, all -> pause(), notices::problem), total);
        stopsIfExploding = start.explosion().isEmpty();
        looks.add(new Look(System.nanoTime(), start.soups()));
        running.set(true);
        timer.play();
    }

    void pause() {
        if (work != null) {
            work.job.cancel();
            timer.stop();
            looks.clear();
            show(work.soFar());
            save();
            work = null;
            running.set(false);
        }
    }

    /** A job that has failed must not seem to run on. One that was paused may have a successor, which is left alone. */
    private void pauseIfFilling(AtomicReference<SoupCensus> total) {
        if (work != null && work.total.equals(total)) {
            pause();
        }
    }

    private void look() {
        SoupCensus total = Objects.requireNonNull(work).soFar();
        looks.add(new Look(System.nanoTime(), total.soups()));
        if (looks.size() > LOOKS_IN_SPEED) {
            looks.removeFirst();
        }
        show(total);
        if (stopsIfExploding && total.explosion().isPresent()) {
            pause();
        } else if (++looksSinceSave >= LOOKS_BETWEEN_SAVES) {
            save();
        }
    }

    private void show(SoupCensus total) {
        kept.set(new KeptSearch(Objects.requireNonNull(kept.get()).file(), total));
    }

    private void save() {
        KeptSearch search = Objects.requireNonNull(kept.get());
        looksSinceSave = 0;
        jobs.saveQuietly(() -> folder.save(search));
    }
}
