package org.lifestudio.cli.console;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parses and checks the values that options take. */
public final class Values {
    private Values() {}

    /** Returns the torus of a size such as 42x32. */
    public static Grid torus(String text) {
        String size = text.strip().toLowerCase(Locale.ROOT).replaceAll(" *[x×] *", "x");
        if (!size.matches("[0-9]{1,18}x[0-9]{1,18}")) {
            throw new UsageException(text + " is not a size such as 42x32.");
        }
        long width = Long.parseLong(size.substring(0, size.indexOf('x')));
        long height = Long.parseLong(size.substring(size.indexOf('x') + 1));
        try {
            Grid.requireSize(width, height);
        } catch (LifeException refusal) {
            throw new UsageException(refusal);
        }
        return Grid.torus((int) width, (int) height);
    }

    /** Returns the constant that an option's value names, in any letter case, with a hyphen for an underscore. */
    public static <E extends Enum<E>> E choice(String option, String text, E[] choices) {
        return choice(
                option,
                text,
                List.of(choices),
                each -> each.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** Returns the choice whose word is an option's value, in any letter case. */
    public static <T> T choice(String option, String text, List<T> choices, Function<T, String> word) {
        List<String> words = choices.stream().map(word).toList();
        int index = words.indexOf(text.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new UsageException(option + " takes one of " + String.join(", ", words) + ", and not " + text + ".");
        }
        return choices.get(index);
    }

    /** Refuses an option's value unless it is from 1 to {@code most}. */
    public static void checkRange(String option, long value, int most) {
        if (value < 1 || value > most) {
            throw new UsageException(option + " must be from 1 to " + most + ".");
        }
    }

    /** Parses a count such as 1000, 1,000 or 2^60. */
    public static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            BigInteger count = Counts.parse(text)
                    .orElseThrow(() -> new TypeConversionException(
                            text + " is not a whole number from 0 up, such as 1000 or 2**30."));
            if (count.bitLength() >= Long.SIZE) {
                throw new TypeConversionException(text + " is past the limit of 2^63 - 1.");
            }
            return count.longValueExact();
        }
    }

    /** Parses a cell such as -5,12. */
    public static final class Point implements ITypeConverter<Cell> {
        @Override
        public Cell convert(String text) {
            if (!text.matches("-?[0-9]{1,17}, *-?[0-9]{1,17}")) {
                throw new TypeConversionException(text + " is not a cell such as -5,12.");
            }
            String[] numbers = text.split(", *", -1);
            return new Cell(Long.parseLong(numbers[0]), Long.parseLong(numbers[1]));
        }
    }

    /** Parses a rectangle such as -5,0,10,3, which gives its left, top, width and height. */
    public static final class Rectangle implements ITypeConverter<Box> {
        @Override
        public Box convert(String text) {
            if (!text.matches("(-?[0-9]{1,17},){2}[1-9][0-9]{0,16},[1-9][0-9]{0,16}")) {
                throw new TypeConversionException(text + " is not a rectangle such as -5,0,10,3.");
            }
            long[] numbers =
                    Arrays.stream(text.split(",")).mapToLong(Long::parseLong).toArray();
            return new Box(numbers[0], numbers[1], numbers[2], numbers[3]);
        }
    }

    /** Parses a share such as 0.3 or 30%. */
    public static final class Density implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            boolean number = text.matches("([0-9]+\\.?[0-9]*|\\.[0-9]+)%?");
            double share = number ? Double.parseDouble(text.replace("%", "")) / (text.endsWith("%") ? 100 : 1) : -1;
            if (share < 0 || share > 1) {
                throw new TypeConversionException(text + " is not a share from 0 to 1, such as 0.3 or 30%.");
            }
            return share;
        }
    }
}
