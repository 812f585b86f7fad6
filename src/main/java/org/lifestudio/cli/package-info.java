/**
 * The {@code life} command line. Start at {@link org.lifestudio.cli.Cli}, which looks up a {@code Subcommand} and has
 * {@code Parser} fill in its options. The subcommands themselves are in {@code cli.command} and {@code cli.play}.
 */
package org.lifestudio.cli;
