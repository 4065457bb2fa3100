/** Files to a dataset and an import report. */
@NullMarked
package org.ripplescope.ingest;

import org.jspecify.annotations.NullMarked;
