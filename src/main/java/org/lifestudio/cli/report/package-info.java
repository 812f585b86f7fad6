/**
 * The subcommands' results, as text and as JSON. Start at {@link org.lifestudio.cli.report.Report}, which has a record
 * for each kind of result. {@code Reporter} prints one for each input.
 */
package org.lifestudio.cli.report;
