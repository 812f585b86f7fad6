package org.lifestudio.core.rule;

import org.lifestudio.core.feedback.LifeException;

/** Text that is not a rule that can be run. */
public final class UnsupportedRuleException extends LifeException {
    private final String reason;

    public UnsupportedRuleException(String rule, String reason) {
        super("The rule " + rule.strip() + " is not supported: " + reason + ".");
        this.reason = reason;
    }

    /** The same refusal, quoting the rule as a file wrote it, with its suffixes. */
    public UnsupportedRuleException quoting(String written) {
        return new UnsupportedRuleException(written, reason);
    }
}
