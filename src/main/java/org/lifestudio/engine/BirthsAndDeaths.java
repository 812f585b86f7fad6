package org.lifestudio.engine;

import java.math.BigInteger;

/** How many cells one generation brought to life, and how many it killed. */
public record BirthsAndDeaths(BigInteger births, BigInteger deaths) {
    public static final BirthsAndDeaths NONE = new BirthsAndDeaths(BigInteger.ZERO, BigInteger.ZERO);

    /** From the populations of two generations, and the number of cells that are alive in both. */
    public static BirthsAndDeaths of(BigInteger before, BigInteger now, BigInteger survivors) {
        return new BirthsAndDeaths(now.subtract(survivors), before.subtract(survivors));
    }

    public static BirthsAndDeaths of(long before, long now, long survivors) {
        return of(BigInteger.valueOf(before), BigInteger.valueOf(now), BigInteger.valueOf(survivors));
    }
}
