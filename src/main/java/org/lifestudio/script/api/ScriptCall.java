package org.lifestudio.script.api;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.script.board.Affine;
import org.lifestudio.script.board.CellArray;
import org.lifestudio.script.board.PutMode;

/** The arguments of one call, counted from 0. They are converted as loosely as Golly does, and extra ones are ignored. */
final class ScriptCall {
    private static final int LUA_DIGITS = 14;

    private final List<@Nullable Object> arguments;

    ScriptCall(List<@Nullable Object> arguments) {
        this.arguments = arguments;
    }

    boolean has(int index) {
        return at(index) != null;
    }

    /** Takes 2.0 and "2" for 2, but refuses 1.5. */
    long integer(int index) {
        Object value = at(index);
        if (value instanceof Long whole) {
            return whole;
        }
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        try {
            return new BigDecimal(String.valueOf(value).strip()).longValueExact();
        } catch (NumberFormatException | ArithmeticException notWhole) {
            throw wrong(index, "a whole number");
        }
    }

    long integer(int index, long otherwise) {
        return has(index) ? integer(index) : otherwise;
    }

    int between(int index, int least, int most) {
        long value = integer(index);
        if (value < least || value > most) {
            throw wrong(index, "from " + least + " to " + most);
        }
        return (int) value;
    }

    double number(int index) {
        return at(index) instanceof Double fraction ? fraction : (double) integer(index);
    }

    boolean flag(int index, boolean otherwise) {
        return integer(index, otherwise ? 1 : 0) != 0;
    }

    String text(int index) {
        Object value = at(index);
        if (value instanceof Double fraction && Double.isFinite(fraction)) {
            return inDecimals(fraction);
        }
        if (value instanceof String || value instanceof Number) {
            return value.toString();
        }
        throw wrong(index, "a string");
    }

    String text(int index, String otherwise) {
        return has(index) ? text(index) : otherwise;
    }

    /** Returns the choice that the argument spells, in any letter case. */
    String oneOf(int index, Collection<String> choices) {
        return choices.stream()
                .filter(text(index)::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> wrong(index, "one of " + String.join(", ", choices)));
    }

    /** Reads a number of any size from a string in which punctuation is only there to be read, such as "-1,000". */
    BigInteger bigInteger(int index) {
        String text = at(index) instanceof Double
                ? Long.toString(integer(index))
                : text(index).strip();
        if (text.chars().anyMatch(Character::isLetter)) {
            throw wrong(index, "a whole number");
        }
        BigInteger size = new BigInteger("0" + text.replaceAll("[^0-9]", ""));
        return text.startsWith("-") ? size.negate() : size;
    }

    /** Writes a number with the separator that the argument gives, if any, between groups of three digits. */
    String grouped(int index, Number number) {
        String separator = text(index, "").replace("\0", "");
        return separator.isEmpty() ? number.toString() : Counts.exact(number).replace(',', separator.charAt(0));
    }

    long[] integers(int index) {
        if (at(index) instanceof long[] numbers) {
            return numbers;
        }
        throw wrong(index, "an array of whole numbers");
    }

    CellArray cells(int index) {
        return new CellArray(integers(index));
    }

    /** Reads the six optional numbers of a transformation, which start at that index. */
    Affine affine(int index) {
        return new Affine(
                integer(index, 0),
                integer(index + 1, 0),
                integer(index + 2, 1),
                integer(index + 3, 0),
                integer(index + 4, 0),
                integer(index + 5, 1));
    }

    PutMode mode(int index) {
        return has(index)
                ? PutMode.valueOf(
                        oneOf(index, List.of("and", "copy", "not", "or", "xor")).toUpperCase(Locale.ROOT))
                : PutMode.OR;
    }

    /** Reads x, y, width and height. An empty array gives nothing. */
    Optional<Box> box(int index) {
        long[] numbers = integers(index);
        if (numbers.length == 0) {
            return Optional.empty();
        }
        if (numbers.length != 4 || numbers[2] < 1 || numbers[3] < 1) {
            throw new LifeException("A rectangle is x, y, width and height, and its sizes are at least 1. This one is "
                    + Arrays.toString(numbers) + ".");
        }
        Box box = new Box(numbers[0], numbers[1], numbers[2], numbers[3]);
        if (Math.max(box.width(), box.height()) > Pattern.PLANE.width()
                || !Pattern.PLANE.contains(box.x(), box.y())
                || !Pattern.PLANE.contains(box)) {
            throw Pattern.beyondReach();
        }
        return Optional.of(box);
    }

    /** Returns a rectangle as a script gets it. */
    static long[] asArray(Optional<Box> box) {
        return box.map(it -> new long[] {it.x(), it.y(), it.width(), it.height()})
                .orElse(new long[0]);
    }

    /** Writes a number to Lua's precision, and never as Java's 1.0E9. */
    private static String inDecimals(double number) {
        String digits = new BigDecimal(number)
                .round(new MathContext(LUA_DIGITS))
                .stripTrailingZeros()
                .toPlainString();
        return digits.contains(".") ? digits : digits + ".0";
    }

    private @Nullable Object at(int index) {
        return index < arguments.size() ? arguments.get(index) : null;
    }

    private LifeException wrong(int index, String wanted) {
        Object value = at(index);
        String found = value == null
                ? "missing"
                : value instanceof long[]
                        ? "an array"
                        : value instanceof String ? "\"" + value + "\"" : value.toString();
        return new LifeException("Argument " + (index + 1) + " must be " + wanted + ", but it is " + found + ".");
    }
}
