package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.engine.Counters;

/** Where a run ended. There is a seed if it began at random. */
public record RunReport(
        String rule,
        BigInteger generation,
        Counters counters,
        String engine,
        @Nullable Long seed) implements Report {
    @Override
    public List<String> lines() {
        String bounds = counters.bounds()
                .map(box -> ", " + box.width() + "x" + box.height() + " at (" + box.x() + "," + box.y() + ")")
                .orElse("");
        return List.of("generation " + generation + ", population "
                + counters.population() + bounds + ", rule " + rule + ", engine " + engine
                + (seed == null ? "" : ", seed " + seed));
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("rule", rule);
        json.writeStringField("engine", engine);
        json.writeNumberField("generation", generation);
        json.writeNumberField("population", counters.population());
        Optional<Box> bounds = counters.bounds();
        if (bounds.isPresent()) {
            json.writeObjectFieldStart("bounds");
            json.writeNumberField("x", bounds.get().x());
            json.writeNumberField("y", bounds.get().y());
            json.writeNumberField("width", bounds.get().width());
            json.writeNumberField("height", bounds.get().height());
            json.writeEndObject();
        } else {
            json.writeNullField("bounds");
        }
        if (seed != null) {
            json.writeNumberField("seed", seed);
        }
    }
}
