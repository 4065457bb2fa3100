/** What exports call users: their own names, or pseudonyms. */
@NullMarked
package org.ripplescope.export.pseudonym;

import org.jspecify.annotations.NullMarked;
