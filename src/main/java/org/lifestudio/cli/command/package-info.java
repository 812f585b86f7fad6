/**
 * The subcommands that work on files, one class each, with picocli annotations for their options. Start at
 * {@link org.lifestudio.cli.command.IdentifyCommand}, the shortest.
 */
package org.lifestudio.cli.command;
