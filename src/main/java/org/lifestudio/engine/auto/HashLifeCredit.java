package org.lifestudio.engine.auto;

/**
 * How much more work HashLife may do before tiles take over. Each step earns what tiles would have spent on it, so HashLife
 * stays for as long as it is the cheaper, and loses no more than its allowance when it is not.
 */
final class HashLifeCredit {
    private final double allowance;
    private double balance;
    private double spentOnStep;

    /** Whether the last step cost less than on tiles. The next is then expected to, and may spend its earnings ahead. */
    private boolean ahead;

    HashLifeCredit(double allowance, boolean ahead) {
        this.allowance = allowance;
        this.ahead = ahead;
        balance = allowance;
    }

    double allowance() {
        return allowance;
    }

    /** What is left for a step that would cost this much on tiles. */
    double left(double stepOnTiles) {
        return balance + (ahead ? stepOnTiles : 0) - spentOnStep;
    }

    void spend(double cost) {
        spentOnStep += cost;
    }

    /** Savings are capped, so that a long regular past does not hide a chaotic present. */
    void endStep(double stepOnTiles) {
        ahead = spentOnStep < stepOnTiles;
        balance = Math.min(allowance, balance + stepOnTiles - spentOnStep);
        spentOnStep = 0;
    }
}
