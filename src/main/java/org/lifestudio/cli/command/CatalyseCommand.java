package org.lifestudio.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.Threads;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.CatalystReport;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.search.catalyst.Catalysis;
import org.lifestudio.search.catalyst.CatalystQuestion;
import org.lifestudio.search.catalyst.CatalystSearch;
import org.lifestudio.search.sheet.ResultFilter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life catalyse}: lists every place where still lifes react with a pattern and recover. */
public final class CatalyseCommand implements Command {
    @Parameters(index = "0", paramLabel = "FILE", description = "The reaction: " + Inputs.HELP)
    private String file = "";

    @Option(
            names = "--with",
            paramLabel = "OBJECT",
            description = "A still life to try, given in the same way. It may be repeated. Default: eater 1 and block.")
    private List<String> with = new ArrayList<>();

    @Option(
            names = "--until",
            paramLabel = "G",
            converter = Values.Count.class,
            description = "The last generation at which a catalyst may first be touched, up to "
                    + CatalystQuestion.MAX_UNTIL + ". Default: " + CatalystQuestion.DEFAULT_UNTIL + ".")
    private long until = CatalystQuestion.DEFAULT_UNTIL;

    @Option(
            names = "--most",
            paramLabel = "N",
            description = "Place up to so many catalysts together, from 1 to " + CatalystQuestion.MAX_CATALYSTS
                    + ". Default: 1.")
    private int most = 1;

    @Option(
            names = "--only",
            paramLabel = "RESULT",
            description = "List only this result: survives, glider, herschel or nothing.")
    private String only = "any";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private Threads threads = new Threads();

    @Override
    public int run(Console console) {
        ResultFilter<Catalysis> filter = Values.choice("--only", only, Catalysis.FILTERS, ResultFilter::word);
        Values.checkRange("--until", until, CatalystQuestion.MAX_UNTIL);
        Values.checkRange("--most", most, CatalystQuestion.MAX_CATALYSTS);
        threads.check();
        inputs.check(List.of(file));
        return new Reporter(console, json).each(List.of(file), input -> {
            CatalystQuestion question =
                    new CatalystQuestion(inputs.read(input, console).world(), stillLifes(console), (int) until, most);
            List<Catalysis> all = CatalystSearch.all(
                    question, BuiltInNames.NAMES, threads.count(), console.progress("Placing catalysts"));
            return new CatalystReport(all.size(), filter.apply(all));
        });
    }

    private List<Pattern> stillLifes(Console console) {
        return with.isEmpty()
                ? CatalystQuestion.usual()
                : with.stream().map(name -> stillLife(name, console)).toList();
    }

    private Pattern stillLife(String argument, Console console) {
        World world = inputs.readAsItIs(argument, console).document().world();
        try {
            return CatalystQuestion.stillLife(world);
        } catch (LifeException refusal) {
            throw new LifeException("--with " + argument + ": " + refusal.getMessage(), refusal);
        }
    }
}
