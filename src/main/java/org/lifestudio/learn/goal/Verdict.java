package org.lifestudio.learn.goal;

import java.util.List;
import java.util.OptionalLong;

/** Whether an answer is right. */
public sealed interface Verdict {
    record Passed(OptionalLong score) implements Verdict {}

    /** The remarks are about the board at that generation. */
    record Failed(String reason, int generation, List<Remark> remarks) implements Verdict {
        public Failed(String reason) {
            this(reason, 0, List.of());
        }
    }

    Verdict PASSED = new Passed(OptionalLong.empty());
}
