package example.allotment;

import android.app.Activity;
import android.os.Bundle;
import android.widget.EditText;

public class HarvestActivity extends Activity {
    private EditText weight;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.harvest);
        weight = findViewById(R.id.weight);
        findViewById(R.id.cancel).setOnClickListener(view -> finish());
        findViewById(R.id.save).setOnClickListener(view -> save());
    }

    private void save() {
        if (weight.getText().toString().isEmpty()) {
            weight.setError(getString(R.string.weight_missing));
            return;
        }
        finish();
    }
}
