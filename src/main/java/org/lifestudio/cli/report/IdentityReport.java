package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.analysis.identify.Traits;
import org.lifestudio.analysis.objects.Motion;

/** What a pattern is. */
public record IdentityReport(Identity identity) implements Report {
    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(identity.headline()));
        identity.facts().forEach(fact -> lines.add(String.format("  %-18s %s", fact.label(), fact.value())));
        return lines;
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("kind", identity.kind());
        if (identity instanceof Identity.Periodic periodic) {
            write(periodic.motion(), json);
            write(periodic, json);
        } else if (identity instanceof Identity.Emitting emitting) {
            write(emitting.motion(), json);
            json.writeArrayFieldStart("emits");
            for (Identity.Emitting.Emission each : emitting.emits()) {
                json.writeStartObject();
                CensusReport.write(each.species(), each.count(), json);
                json.writeEndObject();
            }
            json.writeEndArray();
        } else if (identity instanceof Identity.Settles settles) {
            json.writeNumberField("settlesAt", settles.at());
            json.writeNumberField("finalPopulation", settles.population());
            if (!settles.objects().isEmpty()) {
                CensusReport.writeObjects(settles.objects(), json);
            }
        } else if (identity instanceof Identity.Dies dies) {
            json.writeNumberField("settlesAt", dies.at());
        } else if (identity instanceof Identity.Unknown unknown) {
            json.writeNumberField("generationsTried", unknown.after());
            if (unknown.growth().isPresent()) {
                json.writeStringField("growth", unknown.growth().get().word());
            }
        }
        if (identity.name().isPresent()) {
            json.writeStringField("name", identity.name().get());
        }
    }

    private static void write(Motion motion, JsonGenerator json) throws IOException {
        json.writeNumberField("period", motion.period());
        json.writeNumberField("dx", motion.dx());
        json.writeNumberField("dy", motion.dy());
        if (motion.moves()) {
            json.writeStringField("speed", motion.speed());
        }
    }

    private static void write(Identity.Periodic periodic, JsonGenerator json) throws IOException {
        json.writeNumberField("minPopulation", periodic.minPopulation());
        json.writeNumberField("maxPopulation", periodic.maxPopulation());
        json.writeNumberField("width", periodic.bounds().width());
        json.writeNumberField("height", periodic.bounds().height());
        json.writeNumberField("heat", periodic.heat());
        if (!periodic.motion().moves()) {
            json.writeNumberField("rotor", periodic.rotor().count());
            json.writeNumberField("stator", periodic.stator().count());
            json.writeNumberField("volatility", periodic.volatility());
        }
        if (periodic.traits().isPresent()) {
            Traits traits = periodic.traits().get();
            json.writeNumberField("mod", traits.mod());
            json.writeStringField("minRule", traits.rules().min().toString());
            json.writeStringField("maxRule", traits.rules().max().toString());
        }
        if (periodic.apgcode().isPresent()) {
            json.writeStringField("apgcode", periodic.apgcode().get());
        }
    }
}
