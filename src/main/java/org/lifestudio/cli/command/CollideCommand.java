package org.lifestudio.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.Threads;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.CollisionReport;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.collision.Collision;
import org.lifestudio.search.collision.CollisionSearch;
import org.lifestudio.search.collision.Reactant;
import org.lifestudio.search.sheet.ResultFilter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life collide}: lists every distinct way in which a spaceship can hit a target. */
public final class CollideCommand implements Command {
    @Parameters(index = "0", paramLabel = "SHIP", description = "A spaceship: " + Inputs.HELP)
    private String ship = "";

    @Parameters(
            index = "1",
            paramLabel = "TARGET",
            description = "A still life, an oscillator or a spaceship, given in the same way.")
    private String target = "";

    @Option(
            names = "--only",
            paramLabel = "RESULT",
            description = "List only this result: nothing, target-survives, ship-survives or unsettled.")
    private String only = "any";

    @Option(
            names = "--makes",
            paramLabel = "OBJECT",
            description = "List only those that leave this object, such as pond.")
    private @Nullable String makes;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private Threads threads = new Threads();

    @Override
    public int run(Console console) {
        ResultFilter<Collision> result = Values.choice("--only", only, Collision.FILTERS, ResultFilter::word);
        threads.check();
        inputs.check(List.of(ship, target));
        World moving = read(ship, console);
        World standing = target.equals(ship) ? moving : read(target, console);
        Rule rule = sharedRule(moving.rule(), standing.rule());
        Progress progress = console.progress("Colliding");
        Reactant first = Reactant.ship(moving.with(rule), progress);
        Reactant second = Reactant.target(standing.with(rule), progress);
        ResultFilter<Collision> product =
                makes == null ? ResultFilter.any() : making(read(makes, console).with(rule), progress);
        List<Collision> all = CollisionSearch.all(first, second, BuiltInNames.NAMES, threads.count(), progress);
        new Reporter(console, json).print(new CollisionReport(rule, all.size(), product.apply(result.apply(all))));
        return OK;
    }

    private World read(String argument, Console console) {
        return inputs.read(argument, console).world().unmarked();
    }

    /**
     * Picks the rule for both objects. Any other rule wins over Life, which a block or an apgcode has only by default.
     */
    private static Rule sharedRule(Rule one, Rule other) {
        if (one.equals(Rule.LIFE) || one.equals(other)) {
            return other;
        }
        if (other.equals(Rule.LIFE)) {
            return one;
        }
        throw new LifeException(
                "The ship is for the rule " + one + " and the target for " + other + ". Choose one with --rule.");
    }

    private ResultFilter<Collision> making(World object, Progress progress) {
        Census census = Census.of(object, BuiltInNames.NAMES, progress);
        if (census.total() != 1 || !census.generation().equals(object.generation())) {
            throw new LifeException("--makes takes one still life, oscillator or spaceship, and " + makes
                    + " is not one under the rule " + object.rule() + ".");
        }
        return ResultFilter.making(census.rows().get(0).species());
    }
}
