package org.lifestudio.workspace.search;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.library.Entry;
import org.lifestudio.library.Kind;
import org.lifestudio.search.collision.Reactant;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;

/** An object in the list of ships or of targets. */
public record ObjectChoice(String title, World world) {
    /** Stands in the list for whatever is selected when it is chosen. */
    public static final ObjectChoice SELECTION =
            new ObjectChoice("The selection…", World.of(Rule.LIFE, Topology.PLANE, Cells.EMPTY));

    private static final Set<Kind> REPEATING = EnumSet.of(Kind.STILL_LIFE, Kind.OSCILLATOR, Kind.SPACESHIP);
    private static final int MAX_PERIOD = 200;

    /** The built-in ships and targets of a rule. The targets include the ships. */
    record Lists(List<ObjectChoice> ships, List<ObjectChoice> targets) {}

    /** Returns the built-in objects that work under a rule. It may run every one of them, so call it from a job. */
    static Lists builtIn(Rule rule, Progress progress) {
        PatternRunner runner = new PatternRunner(rule, Topology.PLANE, Effort.unlimited(progress));
        List<ObjectChoice> ships = new ArrayList<>();
        List<ObjectChoice> targets = new ArrayList<>();
        for (Entry entry : BuiltIns.all()) {
            Kind kind = entry.kind().orElseThrow();
            World own = entry.load(progress).document().world();
            if (REPEATING.contains(kind) && runner.runsAlike(own.pattern(), MAX_PERIOD, own.rule())) {
                ObjectChoice choice = new ObjectChoice(entry.name(), own.with(rule));
                targets.add(choice);
                if (kind == Kind.SPACESHIP) {
                    ships.add(choice);
                }
            }
        }
        return new Lists(ships, targets);
    }

    /**
     * Returns the choice for the selected cells, titled with their name if they are one known object. It refuses cells
     * that cannot take that role in a collision.
     */
    static ObjectChoice selected(World cells, boolean asShip, Progress progress) {
        Reactant reactant = asShip ? Reactant.ship(cells, progress) : Reactant.target(cells, progress);
        World world =
                World.of(reactant.rule(), Topology.PLANE, reactant.phases().get(0));
        return new ObjectChoice(titleOfSelected(world, progress), world);
    }

    static String titleOfSelected(World world, Progress progress) {
        return "Selected: "
                + Identity.of(world, BuiltInNames.NAMES, progress)
                        .name()
                        .orElse(Counts.of(world.pattern().count(), "cell"));
    }

    /** Returns the cells that are selected now, or the board if none are. They may have to be waited for, so get them from a job. */
    static Supplier<World> selectedCells(ActiveTab active) {
        CompletionStage<Snapshot> board = active.controller().current();
        UnaryOperator<World> selected = active.selection().isEmpty()
                ? UnaryOperator.identity()
                : active.selection().extractor();
        return () -> selected.apply(Jobs.await(board).world());
    }
}
