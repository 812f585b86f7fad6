package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.collision.Collision;

/** The collisions of two objects: those that were asked for, out of {@code total}. */
public record CollisionReport(Rule rule, int total, List<Collision> collisions) implements Report {
    @Override
    public List<String> lines() {
        String some = collisions.size() == total ? "" : collisions.size() + " of ";
        List<String> lines =
                new ArrayList<>(List.of(some + CensusReport.counted(total, "collision") + " under " + rule));
        if (!collisions.isEmpty()) {
            lines.add(line("Settles", "RLE", "Leaves"));
        }
        for (Collision collision : collisions) {
            lines.add(line(
                    collision
                            .settled()
                            .map(settled -> String.valueOf(settled.at()))
                            .orElse("-"),
                    collision.rle().lines().skip(1).collect(Collectors.joining()),
                    collision.summary()));
        }
        return lines;
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("rule", rule.toString());
        json.writeNumberField("total", total);
        json.writeArrayFieldStart("collisions");
        for (Collision collision : collisions) {
            json.writeStartObject();
            json.writeStringField("rle", collision.rle());
            write(collision.result(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void write(Collision.Result result, JsonGenerator json) throws IOException {
        if (result instanceof Collision.Settled settled) {
            json.writeStringField("kind", settled.objects().isEmpty() ? "dies" : "settles");
            json.writeNumberField("settlesAt", settled.at());
            CensusReport.writeObjects(settled.objects(), json);
            json.writeBooleanField("shipSurvives", settled.shipSurvives());
            json.writeBooleanField("targetSurvives", settled.targetSurvives());
        } else if (result instanceof Collision.Endless endless) {
            json.writeStringField("kind", endless.kind());
            json.writeNumberField("period", endless.motion().period());
        } else if (result instanceof Collision.GivenUp givenUp) {
            json.writeStringField("kind", "unknown");
            json.writeNumberField("generationsTried", givenUp.after());
        }
    }

    private static String line(String settles, String cells, String leaves) {
        return String.format(Locale.ROOT, "%9s  %-36s  %s", settles, cells, leaves);
    }
}
