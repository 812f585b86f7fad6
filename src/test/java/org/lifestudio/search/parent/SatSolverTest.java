package org.lifestudio.search.parent;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.parent.SatSolver.Verdict;

class SatSolverTest {
    private static final int HOLES = 5;

    @Test
    void itGivesUpInTheMiddleAndCanBeAskedAgain() {
        SatSolver solver = new SatSolver(new Deadline(Duration.ofMinutes(10), Progress.NONE));
        int[][] pigeonInHole = new int[HOLES + 1][];
        for (int pigeon = 0; pigeon <= HOLES; pigeon++) {
            pigeonInHole[pigeon] =
                    IntStream.generate(solver::newVariable).limit(HOLES).toArray();
            solver.requireAny(pigeonInHole[pigeon]);
            for (int other = 0; other < pigeon; other++) {
                for (int hole = 0; hole < HOLES; hole++) {
                    solver.requireAny(-pigeonInHole[pigeon][hole], -pigeonInHole[other][hole]);
                }
            }
        }

        assertThat(solver.solve(3)).isEqualTo(Verdict.UNDECIDED);
        assertThat(solver.solve(3)).isEqualTo(Verdict.UNDECIDED);
        assertThat(solver.solve()).isEqualTo(Verdict.IMPOSSIBLE);
    }
}
