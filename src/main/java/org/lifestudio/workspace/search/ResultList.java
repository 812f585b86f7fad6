package org.lifestudio.workspace.search;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.search.sheet.ResultFilter;
import org.lifestudio.search.sheet.SearchResult;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.file.PatternOpener;
import org.lifestudio.workspace.job.Job;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** What one search has to show, which is its progress, its results or a sentence in their place. It runs the search's jobs. */
public final class ResultList<T extends SearchResult> {
    /** What there is to show. */
    public sealed interface Shown<T> {}

    /**
     * The results of a search.
     *
     * @param name what a result is called once it is opened
     * @param filters each filter that accepts some of the results, with how many
     */
    public record Found<T extends SearchResult>(String name, List<T> results, Map<ResultFilter<T>, Integer> filters)
            implements Shown<T> {}

    /** A search that is under way, with the words for what it does, such as "Finding catalysts". */
    public record Working<T>(String doing, Job job) implements Shown<T> {

        /** Returns a sentence that says how far the search has come by now. */
        public String sentence() {
            double fraction = job.fraction();
            return doing + "… " + (fraction > 0 ? (int) (100 * fraction) + "% done. " : "") + "Esc stops it.";
        }
    }

    /**
     * A sentence that is shown in place of the results.
     *
     * @param stopped whether the user stopped the search, and so may want it again
     */
    public record Message<T>(String sentence, boolean stopped) implements Shown<T> {}

    private final String noun;
    private final PatternOpener opener;
    private final FloatingPaste paste;
    private final Jobs jobs;
    private final Variable<Shown<T>> shown = new Variable<>(new Message<>("", false));
    private final Latest working = new Latest();
    private Runnable again = () -> {};

    /** Creates a list whose results are each called by that noun, such as "collision". */
    public ResultList(String noun, PatternOpener opener, FloatingPaste paste, Jobs jobs) {
        this.noun = noun;
        this.opener = opener;
        this.paste = paste;
        this.jobs = jobs;
    }

    /** Returns how many threads a search uses, which is one for each core. */
    static int threads() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Returns the results with their filters, or that sentence if there are none. Call it from a job. */
    static <T extends SearchResult> Shown<T> of(
            String name, List<T> results, List<ResultFilter<T>> general, String ifNone) {
        return results.isEmpty()
                ? new Message<>(ifNone, false)
                : new Found<>(name, results, ResultFilter.counted(general, results));
    }

    public String noun() {
        return noun;
    }

    public Value<Shown<T>> shown() {
        return shown;
    }

    /** Starts the last job again, as after it was stopped. */
    public void searchAgain() {
        again.run();
    }

    public void open(T result) {
        Reading reading = reading(result);
        opener.open("the " + noun, progress -> reading, false);
    }

    public void pickUp(T result) {
        paste.pickUp("Stamp " + noun, reading(result));
    }

    /** Starts a search in place of any other, and shows what it returns. */
    void search(String doing, Function<Progress, Shown<T>> work) {
        start(doing, work, shown::set);
    }

    /** Starts a job that the user can stop, in place of any other. */
    <R> void start(String doing, Function<Progress, R> work, Consumer<R> then) {
        again = () -> start(doing, work, then);
        Job job = jobs.run(doing, work, then)
                .onRefused(this::say)
                .onStoppedOrFailed(() -> shown.set(new Message<>("The search was stopped.", true)));
        working.set(job);
        shown.set(new Working<>(doing, job));
    }

    /** Starts a job that nobody asked for, in place of any other. */
    <R> void prepare(Function<Progress, R> work, Consumer<R> then) {
        working.set(jobs.quietly(work, then).onRefused(this::say));
    }

    /** Ends any search, and puts a sentence in the place of the results. */
    void say(String sentence) {
        working.stop();
        shown.set(new Message<>(sentence, false));
    }

    private Reading reading(T result) {
        String name = shown.get() instanceof Found<?> found ? found.name() : "";
        return Reading.exact(new PatternFile(result.start(), new Description(name, "", List.of(result.note()))));
    }
}
