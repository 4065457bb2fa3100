/** Files of every format, opened as sheets of text cells. */
@NullMarked
package org.ripplescope.ingest.source;

import org.jspecify.annotations.NullMarked;
