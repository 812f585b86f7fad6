package org.lifestudio.script.api;

import java.nio.file.InvalidPathException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.LifeException;

/**
 * Every function that a script can call, by name. Arguments and results are null, {@code Boolean}, {@code Long},
 * {@code Double}, {@code String}, or {@code long[]} for an array of integers. A result may also be an {@code Integer}, a
 * list of strings, or {@link Several}.
 */
public final class FunctionTable {
    /** The results of a function that has more than one. */
    public record Several(List<Object> values) {
        static Several of(Object... values) {
            return new Several(List.of(values));
        }
    }

    /** An argument of a type that no function takes. It is an error only if the function looks at it. */
    public record Unusable(String description) {
        @Override
        public String toString() {
            return description;
        }
    }

    private final Map<String, Function<ScriptCall, @Nullable Object>> functions = new LinkedHashMap<>();
    private final Set<String> lacked = new HashSet<>();
    private final ScriptSession session;

    public FunctionTable(ScriptSession session) {
        this.session = session;
        new CellFunctions(session).addTo(this);
        new SelectionFunctions(session).addTo(this);
        new RunFunctions(session).addTo(this);
        new FileFunctions(session).addTo(this);
        new LayerFunctions(session).addTo(this);
        new ViewFunctions(session).addTo(this);
        new OptionFunctions(session).addTo(this);
        new UserFunctions(session).addTo(this);
        query(
                "_names",
                call -> functions.keySet().stream()
                        .filter(name -> !name.startsWith("_"))
                        .toList());
        action("_end", call -> session.finish(call.text(0, "")));
    }

    /**
     * Calls a function, and returns its result or null.
     *
     * @throws LifeException for an error in the script, with the function's name and the cause
     * @throws CancellationException if the script is to end
     */
    public @Nullable Object call(String name, List<@Nullable Object> arguments) {
        Function<ScriptCall, @Nullable Object> function = functions.get(name);
        if (function == null) {
            throw new LifeException("There is no function called " + name + ".");
        }
        try {
            return session.during(() -> function.apply(new ScriptCall(arguments)), !name.startsWith("_"));
        } catch (LifeException | InvalidPathException refusal) {
            throw new LifeException(name + ": " + refusal.getMessage(), refusal);
        } catch (ArithmeticException overflow) {
            throw new LifeException(name + ": A number is too large.", overflow);
        } catch (OutOfMemoryError full) {
            throw new LifeException(name + ": There is not enough memory.", full);
        }
    }

    /** Whether that is one of Golly's functions that always fails here, through no fault of the script. */
    public boolean lacks(String name) {
        return lacked.contains(name);
    }

    /** Defines a function that has a result. */
    void query(String name, Function<ScriptCall, @Nullable Object> function) {
        functions.put(name, function);
    }

    /** Defines a function that has no result. */
    void action(String name, Consumer<ScriptCall> function) {
        query(name, call -> {
            function.accept(call);
            return null;
        });
    }

    /** Defines a function that changes what is on show, so that {@code autoupdate} shows it. */
    void change(String name, Consumer<ScriptCall> function) {
        action(name, function.andThen(call -> session.changed()));
    }

    /** Defines a function of Golly's that has no meaning here, and fails with that reason. */
    void lacking(String name, String reason) {
        lacked.add(name);
        action(name, call -> {
            throw new LifeException(reason);
        });
    }
}
