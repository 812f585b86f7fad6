package org.lifestudio.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.cli.console.BoardOptions;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.StopSignal;
import org.lifestudio.cli.console.Threads;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.CensusReport;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.cli.report.SoupReport;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.ReadException;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupJson;
import org.lifestudio.search.soup.SoupRange;
import org.lifestudio.search.soup.SoupSearch;
import org.lifestudio.search.soup.SoupSeries;
import org.lifestudio.search.soup.SoupSource;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life census}: lists the objects that patterns, or many random soups, settle into. */
public final class CensusCommand implements Command {
    /** The longest search under a rule whose soups explode. A longer one would take hours and find next to nothing. */
    private static final int MOST_EXPLODING_SOUPS = 1_000;

    @Parameters(paramLabel = "FILE", description = "Each is " + Inputs.HELP + " With --merge, each is a report.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each input, or one for all the soups.")
    private boolean json;

    @Option(
            names = "--soups",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Total N random 16x16 half-filled soups, in place of files.")
    private @Nullable Long soups;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same soups.")
    private @Nullable Long seed;

    @Option(
            names = "--root",
            paramLabel = "TEXT",
            description = "Use Catagolue's soups of this root, in place of a seed.")
    private @Nullable String root;

    @Option(
            names = "--from",
            paramLabel = "K",
            converter = Values.Count.class,
            description = "Start at soup K of the root or seed. Default: 0.")
    private @Nullable Long from;

    @Option(
            names = "--symmetry",
            paramLabel = "S",
            description = "One of Catagolue's, such as C2_4, D8_1, G1 or 8x32. Default: C1, which is none.")
    private @Nullable String symmetry;

    @Option(
            names = "--merge",
            description = "Total the reports of --soups --json that cover different soups of one search.")
    private boolean merge;

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private Threads threads = new Threads();

    @Override
    public int run(Console console) {
        checkOptions();
        Reporter reporter = new Reporter(console, json);
        if (soups == null && !merge) {
            return reporter.each(files, file -> {
                World world = inputs.read(file, console).world();
                return new CensusReport(Census.of(world, BuiltInNames.NAMES, console.progress("Settling " + file)));
            });
        }
        if (soups == null) {
            reporter.print(new SoupReport(merged(console)));
            return OK;
        }
        try (StopSignal signal = new StopSignal()) {
            reporter.print(
                    new SoupReport(searched(soups, signal.cancelling(console.progress("Settling soups")), console)));
            console.out().flush();
        }
        return OK;
    }

    private void checkOptions() {
        if (merge && (files.isEmpty() || soups != null || inputs.hasRule())) {
            throw new UsageException("--merge takes one or more reports, and no --soups or --rule.");
        }
        if (files.isEmpty() == (soups == null)) {
            throw new UsageException("Give either FILE or --soups N.");
        }
        requireSoups("--seed", seed);
        requireSoups("--root", root);
        requireSoups("--from", from);
        requireSoups("--symmetry", symmetry);
        if (soups != null && soups < 1) {
            throw new UsageException("--soups must be at least 1.");
        }
        if (seed != null && root != null) {
            throw new UsageException("Give either --seed or --root.");
        }
        if (from != null && seed == null && root == null) {
            throw new UsageException("--from goes with --root or --seed.");
        }
        threads.check();
        inputs.check(files);
    }

    private void requireSoups(String option, @Nullable Object value) {
        if (soups == null && value != null) {
            throw new UsageException(option + " goes with --soups.");
        }
    }

    /** Returns the census of that many soups, or of those that were finished when the progress cancelled the search. */
    private SoupCensus searched(long count, Progress progress, Console console) {
        SoupCensus none = start(count, console);
        AtomicReference<SoupCensus> finished = new AtomicReference<>(none);
        SoupSearch search = new SoupSearch(none, threads.count(), BuiltInNames.NAMES);
        try {
            SoupCensus trial =
                    search.add(Math.min(count, SoupCensus.TRIAL_SOUPS), progress.unmeasured(), finished::set);
            trial.explosion().ifPresent(explosion -> {
                if (count > MOST_EXPLODING_SOUPS) {
                    throw new LifeException(explosion + " Such a rule is searched " + Counts.exact(MOST_EXPLODING_SOUPS)
                            + " soups at a time, or fewer.");
                }
                console.warn("--soups", explosion);
            });
            return search.add(count - trial.soups(), progress, finished::set);
        } catch (CancellationException stopped) {
            SoupCensus part = Objects.requireNonNull(finished.get());
            console.warn(
                    "--soups",
                    "Stopped after " + Counts.exact(part.soups()) + " of " + Counts.exact(count)
                            + " soups. With the same " + (root == null ? "--seed" : "--root") + ", --from "
                            + part.next() + " goes on from there.");
            return part;
        }
    }

    private SoupCensus start(long count, Console console) {
        World empty = inputs.changed(World.of(Rule.LIFE, Topology.PLANE, Cells.EMPTY), "--rule", console);
        if (!(empty.topology() instanceof Topology.Plane)) {
            throw new UsageException("Soups run on the plane, so --rule takes no grid.");
        }
        try {
            SoupSource source = root != null
                    ? new SoupSource.Root(root)
                    : new SoupSource.Seed(seed == null ? BoardOptions.newSeed() : seed);
            SoupRange range = new SoupRange(from == null ? 0 : from, count);
            return SoupCensus.empty(
                    SoupSeries.of(empty.rule(), symmetry == null ? Symmetry.C1 : Symmetry.parse(symmetry), source),
                    range.from());
        } catch (LifeException refusal) {
            throw new UsageException(refusal);
        }
    }

    private SoupCensus merged(Console console) {
        SoupCensus total = report(files.get(0), console);
        for (String file : files.subList(1, files.size())) {
            SoupCensus next = report(file, console);
            try {
                total = total.plus(next);
            } catch (LifeException refusal) {
                throw new ReadException(file, refusal.getMessage(), refusal);
            }
        }
        if (total.ranges().size() > 1) {
            long gap = total.ranges().get(0).end();
            console.warn(
                    "--merge",
                    "No report covers soups "
                            + new SoupRange(gap, total.ranges().get(1).from() - gap)
                            + (total.ranges().size() > 2 ? ", and there are more gaps." : "."));
        }
        return total;
    }

    private static SoupCensus report(String file, Console console) {
        return file.equals("-") ? SoupJson.read(console.in(), "standard input") : SoupJson.read(Path.of(file));
    }
}
