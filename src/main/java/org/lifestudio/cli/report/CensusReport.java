package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Species;

/** The objects that one pattern settles into. */
public record CensusReport(Census census) implements Report {
    @Override
    public List<String> lines() {
        List<String> lines =
                new ArrayList<>(List.of(counted(census.total(), "object") + " at generation " + census.generation()));
        census.rows().forEach(row -> lines.add(line(row.species(), row.count())));
        return lines;
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("generation", census.generation());
        writeObjects(census.rows(), json);
    }

    static void writeObjects(List<Census.Row> rows, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("objects");
        for (Census.Row row : rows) {
            json.writeStartObject();
            write(row.species(), row.count(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Returns a count with its noun. The number has no commas, so that a program can read it. */
    public static String counted(long count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    static String line(Species species, long count) {
        return String.format(Locale.ROOT, "%9d  %-22s %s", count, species.name().orElse("-"), species.apgcode());
    }

    static void write(Species species, long count, JsonGenerator json) throws IOException {
        json.writeStringField("apgcode", species.apgcode());
        if (species.name().isPresent()) {
            json.writeStringField("name", species.name().get());
        }
        json.writeNumberField("count", count);
    }
}
