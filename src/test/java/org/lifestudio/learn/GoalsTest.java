package org.lifestudio.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.learn.file.TaskReader;
import org.lifestudio.learn.goal.Verdict;

class GoalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            is: still life                | OO/OO       |
            is: still life                | OOO         | It is not still: 4 cells will change.
            is: still life                | ...         | No cell is alive.
            is: oscillator                | OOO         |
            is: oscillator                | OO/OO       | It is a still life.
            period: 4                     | OOO         | It is an oscillator of period 2.
            period: 4                     | .O./..O/OOO | It is a spaceship heading south-east.
            period: 2                     | .OO/OO./.O. | It does not come back to the shape that it has at the start.
            is: spaceship                 | .O./..O/OOO |
            heading: north-west           | .O./..O/OOO | It is a spaceship heading south-east.
            is: empty, after: 1           | OO          |
            is: empty, after: 1           | OOO         | It has 3 live cells at generation 1.
            at least: 4                   | OOO         | It has 3 live cells.
            at most: 3                    | OOO         |
            looks like: OOO, after: 1     | OOO         |
            looks like: OOOO              | OOO         | It is another shape.
            becomes: .O., after: 2        | OOO         | It is wrong in 2 cells at generation 2.
            lasts: 1103                   | .OO/OO./.O. |
            lasts: 1104                   | .OO/OO./.O. | It has settled at generation 1,103.
            hits target by: 1             | OOO/.x.     |
            hits target by: 50            | OOO/x..     | Nothing has hit the target by generation 50.
            spares target for: 9          | OOO/.x.     | The target is hit at generation 1.
            spares target for: 9          | OXO         |
            """)
    void aGoalPassesOrSaysWhyNot(String goal, String rows, String reason) {
        Step step = step("goals: {" + goal + "}", rows);
        Verdict verdict = judge(step, step.board().world());
        assertThat(verdict instanceof Verdict.Failed failed ? failed.reason() : null)
                .isEqualTo(reason);
    }

    @Test
    void anyAnswerWithinTheAreaAndTheBudgetIsAcceptedAndScored() {
        Step step = step("goals: {is: still life}\nbudget: 4\nscore: fewest changes", "___../___../___..");
        Pattern tub = Pictures.pattern(".O.\nO.O\n.O.").moved(-2, -1);
        assertThat(List.of(tub, Pictures.BLOCK.moved(-1, -1)))
                .allSatisfy(cells -> assertThat(judge(step, cells)).isEqualTo(new Verdict.Passed(OptionalLong.of(4))));
        assertThat(judge(step, Pictures.BLOCK).toString()).contains("2 cells outside the area");
        assertThat(judge(step, tub.union(Pattern.filled(new Box(0, 1, 1, 1)))).toString())
                .contains("only 4 may be changed");
    }

    @Test
    void anAnswerCannotBringItsOwnRuleEdgesOrGeneration() {
        Step step = step("goals: {is: still life}", "OO");
        World board = step.board().world();
        assertThat(judge(step, board.with(Rule.parse("B3/S123"))).toString()).contains("this task is for B3/S23");
        assertThat(judge(step, board.with(Grid.torus(2, 2))).toString()).contains("size or edges");
        assertThat(judge(step, board.at(BigInteger.TEN)).toString()).contains("generation 10");
        assertThat(judge(step, Pattern.filled(Box.centred(1L << 30, 1L << 30))).toString())
                .contains("outside the area");
    }

    private static Verdict judge(Step step, Pattern cells) {
        return judge(step, step.board().world().with(Cells.of(cells)));
    }

    private static Verdict judge(Step step, World answer) {
        return ((Activity.Drawing) step.activity()).judge(step.board(), answer, Progress.NONE);
    }

    private static Step step(String activity, String rows) {
        return TaskReader.read(
                        "version: 1\ntitle: T\ntext: T\n" + activity + "\nboard: |\n  " + rows.replace("/", "\n  "),
                        "t")
                .steps()
                .get(0);
    }
}
