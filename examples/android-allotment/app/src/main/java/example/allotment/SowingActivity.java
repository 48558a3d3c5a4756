package example.allotment;

import android.app.Activity;
import android.os.Bundle;
import android.widget.EditText;
import android.widget.Toast;

public class SowingActivity extends Activity {
    private EditText variety;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.sowing);
        variety = findViewById(R.id.variety);
        findViewById(R.id.cancel).setOnClickListener(view -> finish());
        findViewById(R.id.save).setOnClickListener(view -> save());
    }

    private void save() {
        if (variety.getText().toString().isEmpty()) {
            variety.setError(getString(R.string.variety_missing));
            return;
        }
        Toast.makeText(this, getString(R.string.sown, variety.getText()), Toast.LENGTH_SHORT).show();
        finish();
    }
}
