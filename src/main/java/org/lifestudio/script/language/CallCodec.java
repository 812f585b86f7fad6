package org.lifestudio.script.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.script.api.FunctionTable;

/**
 * Answers a runner's calls. A call is the function's name and its arguments. An answer is one of the outcomes below, and then
 * the results or the error's text. Each value is a letter for its type and then its bytes, with the lowest first:
 *
 * <ul>
 *   <li>{@code n} is nothing, {@code t} is true and {@code f} is false;
 *   <li>{@code i} is an integer and {@code d} a fraction, each of 8 bytes;
 *   <li>{@code s} is a string in UTF-8, {@code a} an array of integers and {@code l} a list of values. Each starts with its
 *       length in 4 bytes;
 *   <li>{@code ?} is an argument of any other type, and is followed by a string that describes it.
 * </ul>
 */
final class CallCodec {
    private static final byte RETURNED = 'R';
    private static final byte FAILED = 'F';
    private static final byte LACKING = 'L';
    private static final byte ENDED = 'E';

    private final FunctionTable functions;

    /** Lua can read only a direct buffer. */
    private ByteBuffer answer = ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    CallCodec(FunctionTable functions) {
        this.functions = functions;
    }

    /** Makes the call. The buffer that is returned is reused by the next one. */
    ByteBuffer answer(ByteBuffer call) {
        call.order(ByteOrder.LITTLE_ENDIAN);
        answer.clear();
        String name = String.valueOf(read(call));
        try {
            List<@Nullable Object> arguments = new ArrayList<>();
            while (call.hasRemaining()) {
                arguments.add(read(call));
            }
            Object result = functions.call(name, arguments);
            answer.put(RETURNED);
            if (result instanceof FunctionTable.Several several) {
                several.values().forEach(this::write);
            } else if (result != null) {
                write(result);
            }
        } catch (LifeException refusal) {
            answer.put(functions.lacks(name) ? LACKING : FAILED);
            write(refusal.getMessage());
        } catch (CancellationException ended) {
            answer.put(ENDED);
        }
        return answer.flip();
    }

    private static @Nullable Object read(ByteBuffer call) {
        byte type = call.get();
        return switch (type) {
            case 'n' -> null;
            case 't' -> true;
            case 'f' -> false;
            case 'i' -> call.getLong();
            case 'd' -> call.getDouble();
            case 's' -> readText(call);
            case '?' -> new FunctionTable.Unusable(readText(call));
            case 'a' -> {
                long[] numbers = new long[call.getInt()];
                call.asLongBuffer().get(numbers);
                call.position(call.position() + numbers.length * Long.BYTES);
                yield numbers;
            }
            default -> throw new IllegalArgumentException("A call holds a value of the unknown type " + type);
        };
    }

    private static String readText(ByteBuffer call) {
        byte[] bytes = new byte[call.getInt()];
        call.get(bytes);
        return new String(bytes, UTF_8);
    }

    private void write(Object value) {
        if (value instanceof Boolean truth) {
            begin(truth ? 't' : 'f', 0);
        } else if (value instanceof Double fraction) {
            begin('d', Double.BYTES).putDouble(fraction);
        } else if (value instanceof Number whole) {
            begin('i', Long.BYTES).putLong(whole.longValue());
        } else if (value instanceof long[] numbers) {
            begin('a', Integer.BYTES + numbers.length * Long.BYTES)
                    .putInt(numbers.length)
                    .asLongBuffer()
                    .put(numbers);
            answer.position(answer.position() + numbers.length * Long.BYTES);
        } else if (value instanceof List<?> values) {
            begin('l', Integer.BYTES).putInt(values.size());
            values.forEach(this::write);
        } else {
            byte[] bytes = ((String) value).getBytes(UTF_8);
            begin('s', Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
        }
    }

    /** Writes a value's type, and makes room for that many bytes after it. */
    private ByteBuffer begin(char type, int bytes) {
        if (answer.remaining() <= bytes) {
            answer = ByteBuffer.allocateDirect(answer.capacity() + Math.max(answer.capacity() / 2, bytes + 1))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(answer.flip());
        }
        return answer.put((byte) type);
    }
}
