package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifestudio.analysis.census.SoupCensus;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.write.PatternOutput;

/** The objects that a series of soups settles into, each with a soup that made it. */
public record SoupReport(SoupCensus.Series series, SoupCensus census) implements Report {
    @Override
    public List<String> lines() {
        long total = census.rows().stream().mapToLong(SoupCensus.Tally::count).sum();
        List<String> lines = new ArrayList<>();
        lines.add(CensusReport.counted(total, "object") + " from " + CensusReport.counted(series.size(), "soup")
                + ", rule " + series.rule() + ", seed " + series.seed() + ", " + census.unsettled() + " unsettled");
        for (SoupCensus.Tally row : census.rows()) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%7.3f%%%s",
                    100.0 * row.count() / total,
                    CensusReport.line(row.species(), row.count())));
        }
        if (total > 0) {
            lines.add("");
            lines.add("A soup that made each, as RLE:");
            census.rows().forEach(row -> lines.add(row.species().apgcode() + "  " + soup(row)));
        }
        return lines;
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("soups", series.size());
        json.writeNumberField("seed", series.seed());
        json.writeStringField("rule", series.rule().toString());
        json.writeNumberField("unsettled", census.unsettled());
        json.writeArrayFieldStart("objects");
        for (SoupCensus.Tally row : census.rows()) {
            json.writeStartObject();
            CensusReport.write(row.species(), row.count(), json);
            json.writeStringField("soup", soup(row));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** RLE on one line, with its header. */
    private String soup(SoupCensus.Tally row) {
        World world = World.of(series.rule(), Topology.PLANE, series.soup(row.firstSoup()));
        String rle = PatternOutput.clipboardText(new PatternFile(world, Description.NONE), Progress.NONE);
        return rle.replaceFirst("\\R", " ").replaceAll("\\R", "");
    }
}
